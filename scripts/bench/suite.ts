export interface BenchOptions {
  /** The folder that holds `eat.tsv` and `headlines.txt`, where the caller has them. */
  norms?: string;
  /** A file of witty, dull and hollow lists, for a model to vote on. */
  lists?: string;
  /** Ollama models to measure. */
  models: string[];
  subjects?: string[];
  /** Run at the size that the docs quote, and include the slow measurements. */
  full: boolean;
  games?: number;
  seed: number;
}

/** The default export of each file in `suites/`. It prints its own figures. */
export type Suite = (options: BenchOptions) => void | Promise<void>;
