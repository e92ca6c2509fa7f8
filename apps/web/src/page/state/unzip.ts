/**
 * The text that was put through gzip and then base64, in either of its alphabets. Undefined if it
 * is longer than `mostBytes`, which is found without unpacking the rest.
 */
export async function unzipped(code: string, mostBytes = Infinity): Promise<string | undefined> {
  const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (char) =>
    char.charCodeAt(0),
  );
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, controller) => {
      size += chunk.length;
      if (size > mostBytes) controller.terminate();
      else controller.enqueue(chunk);
    },
  });
  const text = await new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit),
  ).text();
  return size > mostBytes ? undefined : text;
}
