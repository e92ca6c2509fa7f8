// The table for any game, made from its description and its list of actions.
import type { ActionPart } from "@oddsmith/engine";
import { grouped } from "@oddsmith/engine/common";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button, Form, VERBATIM } from "../parts/controls.tsx";
import { Die } from "./die.tsx";
import type { TableProps } from "./table.ts";

const MOST_NEWS = 12;

interface ChoiceProps extends Pick<TableProps, "move"> {
  readonly parts: readonly ActionPart[];
  readonly verb?: string;
  /** Of a choice with no number to type. */
  readonly label?: string;
}

/** A button, after a box for each number that there is to choose. */
export function Choice({ parts, verb = "Go", label, move }: ChoiceProps): JSX.Element {
  const boxes = useRef<(HTMLInputElement | null)[]>([]);
  const words = parts.filter((part) => typeof part === "string");
  if (words.length === parts.length)
    return (
      <Button kind="primary" onClick={() => move(words.join(" "))}>
        {label}
      </Button>
    );
  const submit = (): void =>
    move(
      parts
        .map((part, place) => (typeof part === "string" ? part : boxes.current[place]?.valueAsNumber))
        .join(" "),
    );
  return (
    <Form class="row centred ranged" onSubmit={submit}>
      {parts.map(
        (part, place) =>
          typeof part !== "string" && (
            <label key={place} class="row">
              {part.name} ({grouped(part.low)} to {grouped(part.high)})
              <input
                type="number"
                required
                min={part.low}
                max={part.high}
                ref={(box) => {
                  boxes.current[place] = box;
                }}
              />
            </label>
          ),
      )}
      <Button type="submit" kind="primary">
        {words.join(" ") || verb}
      </Button>
    </Form>
  );
}

function TypedChoice({ move }: Pick<TableProps, "move">): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  return (
    <Form class="row centred ranged" onSubmit={() => move(box.current?.value ?? "")}>
      <label class="row">
        There are more choices. Type one
        <input {...VERBATIM} required ref={box} />
      </label>
      <Button type="submit">Go</Button>
    </Form>
  );
}

export function GeneralTable({ state, move }: TableProps): JSX.Element {
  const { history, news, steps, description, choices } = state;
  const latest = history.slice(history.length - Math.min(news, MOST_NEWS, history.length));
  return (
    <>
      <div class="latest" role="status">
        {latest.map(({ text, drawn }, place) => (
          <p key={steps - latest.length + place} class="row centred">
            <span>{text}</span>
            {drawn.map((face, die) => (
              <Die key={die} face={face} />
            ))}
          </p>
        ))}
        {description && <p class={description.includes("\n") ? "board" : "score"}>{description}</p>}
      </div>
      {!state.ending && (
        <div class="controls row centred">
          {choices.map((choice, place) => (
            <Choice key={place} {...choice} move={move} />
          ))}
          {state.hasMoreChoices && <TypedChoice move={move} />}
        </div>
      )}
    </>
  );
}
