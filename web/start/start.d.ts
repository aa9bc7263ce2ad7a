// What py/suitruns_tools/_builder/first_views.py makes at build time.

interface OpeningCards extends Pick<TableView, "stamp" | "deal" | "drops" | "joins"> {
  link: string;
  day: string;
  suits: number;
  /** The face-up cards in the order of the piles, with spaces between. */
  faces: string;
}

interface FirstWords {
  /** By number of suits. A column's label has the field {card}. */
  frames: Record<number, View & { table: TableView }>;
  names: Record<string, string>;
  /** A date in each month, with the fields {day} and {year}. */
  dates: string[];
}

/** A download that failed, or a link that names no daily, gives nothing. */
interface FirstVisit {
  hash: string;
  words: Promise<FirstWords | undefined>;
  cards: Promise<OpeningCards | undefined>;
}
