// Runs a simulation, and starts its helpers when it asks for them.
import type { Calls, SimulateRequest } from "../../protocol.ts";
import type { Job } from "./job.ts";

export type Simulated = ReturnType<Calls["simulate"]>;

/** A worker that has not stopped by then is ended, and the last figures that it sent stand. */
const MILLISECONDS_TO_STOP = 2000;

export function runSimulation(job: Job<Simulated>, request: SimulateRequest): Promise<Simulated> {
  const { game, threads } = request;
  return new Promise((resolve, reject) => {
    let helpers = 0;
    const leader = job.sandbox(game, ({ run, wantsHelpers }) => {
      if (run) job.show({ run, isComplete: false, hasResults: true });
      for (; wantsHelpers && helpers < threads; helpers++) {
        const { port1, port2 } = new MessageChannel();
        job.sandbox(game).call("help", game, port1).catch(reject);
        leader.call("addHelper", port2).catch(reject);
      }
    });
    const stopAtOnce = job.stop;
    job.stop = () => {
      leader.call("stop").catch(reject);
      setTimeout(stopAtOnce, MILLISECONDS_TO_STOP);
    };
    leader.call("simulate", request).then(resolve, reject);
  });
}
