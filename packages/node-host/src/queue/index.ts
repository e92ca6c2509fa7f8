export { queueExecutor } from "./queue-executor.ts";
export { serve } from "./serve.ts";
