// The state of a table, from a worker that is kept for as long as only the seed and the moves change.
import { useEffect, useRef, useState } from "preact/hooks";
import type { PlayRequest, TableState } from "../../protocol.ts";
import { type Outcome, withNews } from "../state/job.ts";
import { Sandbox } from "../state/sandbox.ts";

export interface Played extends Outcome<TableState> {
  /** The request that `value` or `failure` answers. */
  readonly request?: PlayRequest;
}

/** `request` must be the same object until it changes. With none, nothing new is asked. */
export function useTable(request: PlayRequest | undefined): Played & { stop(): void } {
  const [played, setPlayed] = useState<Played>({ notices: [], isBusy: false });
  const worker = useRef<{ setup: string; sandbox: Sandbox; queue: Promise<unknown> }>();
  const stop = (): void => worker.current?.sandbox.close();
  useEffect(() => () => worker.current?.sandbox.close(), []);
  useEffect(() => {
    if (request === undefined) return undefined;
    const setup = JSON.stringify({ ...request, seed: undefined, moves: undefined });
    if (worker.current?.setup !== setup || worker.current.sandbox.isClosed) {
      worker.current?.sandbox.close();
      const sandbox = new Sandbox(request.game, (news) => setPlayed((before) => withNews(before, news)));
      worker.current = { setup, sandbox, queue: Promise.resolve() };
      setPlayed({ notices: [], isBusy: true });
    }
    const { sandbox, queue } = worker.current;
    let isWanted = true;
    const settle = (answer: Partial<Played>): void => {
      if (isWanted)
        setPlayed((before) => ({ ...before, progress: undefined, failure: undefined, request, ...answer }));
    };
    worker.current.queue = queue.then(async () => {
      if (isWanted)
        await sandbox.call("play", request).then(
          (value) => settle({ value }),
          (failure) => settle({ failure }),
        );
    });
    return () => {
      isWanted = false;
    };
  }, [request]);
  return { ...played, isBusy: request !== undefined && played.request !== request, stop };
}
