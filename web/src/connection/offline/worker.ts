/** Runs the game's own Python, off the page's thread. */
import type { loadPyodide } from "pyodide";

export interface Question {
  runtime: string;
  sources: string;
  /** Null only starts Python. */
  message: string | null;
}

export type Reply = { answer: string } | { error: string };

let started: Promise<(message: string) => string> | undefined;

async function start({ runtime, sources }: Question): Promise<(message: string) => string> {
  const loader: { loadPyodide: typeof loadPyodide } = await import(/* @vite-ignore */ runtime);
  const [python, packed] = await Promise.all([
    loader.loadPyodide({ indexURL: runtime.replace(/[^/]+$/, "") }),
    fetch(sources).then((response) => response.arrayBuffer()),
  ]);
  python.FS.writeFile("/rummikub.zip", new Uint8Array(packed));
  python.runPython("import sys; sys.path.insert(0, '/rummikub.zip')");
  return python.pyimport("rummikub._server.offline.device").step;
}

addEventListener("message", async ({ data, ports: [port] }: MessageEvent<Question>) => {
  try {
    const step = await (started ??= start(data));
    port?.postMessage({ answer: data.message ? step(data.message) : "null" } satisfies Reply);
  } catch (error) {
    port?.postMessage({ error: String(error) } satisfies Reply);
  }
});
