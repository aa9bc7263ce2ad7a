// What the builder, the boot script, the bridge and the workers pass to one another.

/** A large file that is downloaded in Brotli and stored expanded. */
interface Packed {
  kind: "wasm" | "library" | "wheel";
  url: string;
  size: number;
  type: string;
  packedUrl: string;
  packedSize: number;
}

/** What the build tells the page. Addresses are relative to the site's folder. */
interface Listing extends Record<"worker" | "fetcher" | "decoder" | "loader" | "glue" | "wheelName", string> {
  /** In the order in which they are needed. */
  packed: Packed[];
  /** Every script and style sheet, and the decoder. */
  code: string[];
  /** What Pyodide's two scripts come to, gzipped. */
  scriptsSize: number;
  lock: object;
  /** The folder has a file for each month from the first to the last, and one for each language. */
  openings: { folder: string; months: [string, string] };
  /** English comes first, and has no download. */
  languages: { code: string; name: string; url?: string }[];
}

/** What the build tells the service worker. */
declare const release: Pick<Listing, "packed" | "decoder"> & {
  id: string;
  /** Each file's SHA-256. */
  files: Record<string, string>;
  /** The files that are stored only for a player who uses them. */
  languages: string[];
  /** The files that offline play can do without, should the host refuse them. */
  extras: string[];
};

type ToFetcher = { root: string; decoder: string; files: Packed[] };

type FromFetcher =
  | { kind: "progress"; url: string; bytes: number }
  | { kind: "file"; url: string; contents: Blob }
  | { kind: "unreachable" };

interface Scripts extends Pick<Listing, "loader" | "glue" | "wheelName" | "lock"> {
  kind: "scripts";
  avoidWasmGc: boolean;
  /** To start afresh, to start from the stored snapshot, or only to store one. */
  purpose: "start" | "restore" | "snapshot";
  /** The release's cache, with which its snapshot goes. */
  cacheName: string;
}

interface Part {
  kind: Packed["kind"];
  /** The file itself, or the address of its stored copy. */
  source: Blob | string;
}

type ToWorker = Scripts | Part | { kind: "request"; json: string } | { kind: "ping" };

type FromWorker =
  | { kind: "imported" | "unreachable" | "ready" | "pong" }
  | { kind: "reply"; json: string; busy: boolean }
  | { kind: "crashed"; trace: string };

interface App {
  handle(request: string): string;
  busy: boolean;
  lull_ms: number;
}

/** One language's download. */
interface Translation {
  code: string;
  /** The page's own messages. */
  words: Record<string, string>;
  /** Python's, as a gettext .mo file in base64. */
  catalogue: string;
}

interface Language {
  /** Settles once the page is parsed and shows its first language. */
  ready: Promise<void>;
  /** `message` is a whole sentence, with any fields in braces. */
  _(message: string, fields?: Record<string, string | number>): string;
  /** What Python needs to speak the page's language. `choices` has each language's code and its own name. */
  spokenLanguage(): { code: string; catalogue: string; choices: [string, string][]; number_marks: string };
  /** Changes the page's language if the setting, a code or "auto" for the browser's, calls for another.
   * If that one cannot be had, `onUnreachable` is given the setting to go back to, and whether the host has dropped it. */
  followLanguage(
    setting: string,
    listeners: { onSwitch(): void; onUnreachable(former: string, isGone: boolean): void },
  ): void;
}

interface Boot {
  firstVisit: FirstVisit | undefined;
  /** The worker that was started with the page, once its Python is up. */
  first: Promise<Worker>;
  startPython(): Promise<Worker>;
  /** The words are asked for once the language has arrived. */
  fail(words: () => string, canRetry?: boolean): void;
  /** Stores what has been downloaded, for the service worker to install from. */
  handOver(): Promise<unknown>;
  /** Says that the page's own modules have arrived and run. */
  pageIsLoaded(): void;
}

interface Window {
  /** Missing when the game cannot start at all; the boot script has then said why. */
  suitRunsBoot?: Boot;
  suitRunsLanguage: Language;
}
