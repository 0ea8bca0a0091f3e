import type { Connection } from "./connection.ts";
import type { Order } from "./orders.ts";
import { Workshop } from "./workshop.ts";

/** Comes with the port that its delivery goes to. */
export interface WorkerRequest {
  readonly order: Order;
  readonly connection: Connection;
  readonly cacheFolder: string;
}

let workshop: Workshop | undefined;

addEventListener("message", async (event) => {
  const { data, ports: [replyPort] } = event as MessageEvent<WorkerRequest>;
  workshop ??= new Workshop(data.connection, data.cacheFolder);
  replyPort.postMessage(await workshop.fill(data.order));
});
