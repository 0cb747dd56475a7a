// Numbers and the library's messages, as a page writes them.
import type { Remark } from "./protocol";

export function numeral(number: number): string {
  return number.toLocaleString("en");
}

/** "1 step", or "4 steps". */
export function counted(count: number, one: string, many: string): string {
  return `${numeral(count)} ${count === 1 ? one : many}`;
}

/** With its line, if it has one. */
export function placed({ line, message }: Remark): string {
  return (line > 0 ? `Line ${numeral(line)}: ` : "") + sentence(message);
}

/**
 * A message begins in lower case, has no full stop, and writes a limit as a puzzle file would. A
 * name such as `x` keeps its case.
 */
export function sentence(message: string): string {
  const capitalised = message.replace(/^(a(?= [a-z]{3})|[a-z](?=[a-z]+[ ,:](?!=)))/, (it) =>
    it.toUpperCase(),
  );
  const grouped = capitalised.replace(
    /(limit of |solving )(\d{5,})/g,
    (_, lead: string, digits) => lead + numeral(Number(digits)),
  );
  return /[.?!]$/.test(grouped) ? grouped : `${grouped}.`;
}
