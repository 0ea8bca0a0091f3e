/** Run in a mount namespace of its own: saves to a real disk while it is full, or read-only. */
import { execFileSync } from "node:child_process";
import { DocumentStore } from "../../src/storage/document_store.ts";
import { LIST } from "./saver.ts";

const [folder, fault] = Deno.args;
const mount = (...args) => execFileSync("mount", [...args, folder]);
const notices = [];
const open = () => DocumentStore.open(LIST, { folder, onNotice: (n) => notices.push(n.message) });

mount("-t", "tmpfs", "-o", "size=64k", "tmpfs");
const store = await open();
store.set(["before"]);
await store.flush();

if (fault === "full") await Deno.writeFile(`${folder}/fill`, new Uint8Array(1e5)).catch(() => {});
else mount("-o", "remount,ro,bind");
store.update((list) => [...list, "during"]);
const saved = await store.flush() || await store.flush();
const meanwhile = (await open()).value;

if (fault === "full") await Deno.remove(`${folder}/fill`);
else mount("-o", "remount,rw,bind");
await store.flush();
console.log(JSON.stringify({ saved, meanwhile, after: (await open()).value, notices }));
