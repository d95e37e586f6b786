// What build.js fills in.

/** A file that the page loads. In the one-file game, `url` names an element that holds it. */
interface Asset {
  url: string;
  bytes: number;
  gzipped: boolean;
}

declare const ASSETS: Record<"game" | "solver" | "weights", Asset>;
/** The `page-` messages of every language, by its tag. */
declare const MESSAGES: Record<string, Record<string, string>>;
declare const WORKER_SOURCE: string;
/** Whether a service worker is published beside the page. */
declare const WORKS_OFFLINE: boolean;
declare const RELEASE: { id: string; files: string[] };

declare module "game-bindings" {
  export default function start(options: { module_or_path: Response }): Promise<unknown>;
}

declare module "solver-bindings" {
  export default function start(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  export class Thinker {
    constructor(weights: Uint8Array);
    answer(question: string): string;
  }
}
