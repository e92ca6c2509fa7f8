// Blocks of one namespace or enum see each other's members. Babel compiles each block by itself, and would take a member of
// another block for whatever has that name outside. So each such use is written in full:
//
//   namespace N { export const a = 2 }
//   namespace N { export const b = a + 3 }        N.a + 3
import type { NodePath, PluginObj, types as Types } from "@babel/core";

type Block = NodePath<Types.TSModuleDeclaration | Types.TSEnumDeclaration>;

const isBlock = (path: NodePath): boolean => path.isTSModuleDeclaration() || path.isTSEnumDeclaration();
const nameOf = (id: Types.Identifier | Types.StringLiteral): string => ("name" in id ? id.name : id.value);

/** The blocks that a path is in, from the inside out. */
const blocksAround = (path: NodePath): Block[] => path.getAncestry().filter(isBlock) as Block[];

/** Blocks merge where this is the same: they have one name, and stand side by side or are exported by blocks that merge. */
function fullNameOf(block: Block): string {
  const isExported = block.parent.type === "ExportNamedDeclaration";
  const home = (isExported ? block.parentPath : block).parent;
  const isMember = home.type === "TSModuleDeclaration" || (isExported && home.type === "TSModuleBlock");
  return `${isMember ? fullNameOf(blocksAround(block)[1]) : `${home.type} ${home.start}`}.${nameOf(block.node.id)}`;
}

function membersOf({ node }: Block, types: typeof Types): string[] {
  if (node.type === "TSEnumDeclaration") return node.members.map(({ id }) => nameOf(id));
  if (node.body?.type === "TSModuleDeclaration") return [nameOf(node.body.id)];
  return (node.body?.body ?? []).flatMap((statement) => {
    const declared = statement.type === "ExportNamedDeclaration" && statement.declaration;
    if (!declared) return [];
    if (declared.type === "TSEnumDeclaration" || declared.type === "TSModuleDeclaration")
      return [nameOf(declared.id)];
    return types.isTypeScript(declared) ? [] : Object.keys(types.getOuterBindingIdentifiers(declared));
  });
}

export function mergedBlocks({ types }: { types: typeof Types }): PluginObj {
  return {
    visitor: {},
    pre: ({ path: program }) => {
      const blocks: Block[] = [];
      program.traverse({ enter: (path) => void (isBlock(path) && blocks.push(path as Block)) });
      // An inner block's members hide those of an outer one, so it goes first.
      for (const block of blocks.reverse()) {
        const members = new Set(
          blocks
            .filter((other) => other !== block && fullNameOf(other) === fullNameOf(block))
            .flatMap((other) => membersOf(other, types)),
        );
        block.traverse({
          ReferencedIdentifier: (path) => {
            const { name } = path.node;
            if (!members.has(name) || path.key === "id" || path.findParent((own) => own.isTSType())) return;
            const within = blocksAround(path).filter((own) => own === block || own.isDescendant(block));
            if (within.some((own) => membersOf(own, types).includes(name))) return;
            if (path.scope.getBinding(name)?.path.isDescendant(block)) return;
            path.replaceWith(
              types.memberExpression(types.identifier(nameOf(block.node.id)), types.identifier(name)),
            );
            path.skip();
          },
        });
      }
    },
  };
}
