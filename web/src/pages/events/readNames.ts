/** The names in whatever an organiser pastes: a column, several columns, or a list with commas or numbers. */

const ANY_SEPARATOR = "\t,;，、；،";
const MARK = /^(?:(?:#|n[or]\.?\s*)?\(?\d+\s*(?:[.):]+|[-–—]\s)|#\d+\s|[-–*]\s|[•·◦▪])\s*/i;
const BARE_NUMBER = /^\d+\s+/;
/** Numbers, dates and phone numbers, or an e-mail address. */
const NO_NAME = /^[\d\s.,:/+()#–—*•-]*$|^\S+@\S+\.\S+$/;
const NAME_HEADING =
  /^((first|last|full|given|family|player)[ _]?)?names?$|^(surname|players?|participants?|(vor|nach)name|namen|spieler|teilnehmer|(voor|achter)?naam|spelers?|deelnemers?|(pré)?noms?|joueurs?|nombres?|apellidos?|jugador(es)?|שם( פרטי| משפחה| מלא)?|שמות|이름|성명|참가자)$/i;
const SURNAME_HEADING = /^(last|family|sur|nach|achter|apellido|noms?$|שם משפחה)/i;
const MOST_TITLE_LINES = 5;
const NUMBERED_NAME = /^\d+\s*[.):]\s*\p{L}/u;
const AND = /\s(?:and|und|et|en|&)\s/g;
const COMMA_BEFORE_SUFFIX = /,(?=\s*(?:[JS]r|II|III)\b\.?\s*(?:[,;\t]|$))/gm;

export interface ReadNames {
  readonly names: string[];
  /** Whether each line was taken as one person. Null if that makes no difference. */
  readonly byLine: boolean | null;
}

function cellsOf(line: string, separators: string): string[] {
  const pattern = new RegExp(`(?: *"((?:[^"]|"")*)" *|(.*?))(?:[${separators}]|$)`, "gu");
  return [...line.matchAll(pattern)].map(([, quoted, plain]) =>
    (quoted?.replaceAll('""', '"') ?? plain ?? "").replace(/\s+/g, " ").trim(),
  );
}

function linesOf(text: string): string[] {
  const lines = text
    // A spreadsheet quotes a cell that has a line break.
    .replace(/(^|[\t,;])"[^"\t]{1,100}"(?=[\t,;]|$)/gm, (cell) => cell.replace(/[\r\n]+/g, " "))
    .replace(/<[^<>\s]{1,64}@[^<>\s]{1,255}>|[\u200b\u200e\u200f\ufeff]/g, "")
    .replace(COMMA_BEFORE_SUFFIX, " ")
    .split(/[\r\n\u2028]+/)
    .filter((line) => line.trim() && !/:\s*$|^sep=.$/.test(line));
  // "1. Ann 2. Bo", all in one line.
  return lines.flatMap((line) => (/^\s*1[.)].*\s2[.)]/.test(line) ? line.split(/\s(?=\d+[.)])/) : [line]));
}

/** Under a heading such as "Name", only the columns that have one, with the surname last. */
function underHeading(rows: string[][]): string[][] | null {
  const at = rows.slice(0, MOST_TITLE_LINES).findIndex((row) => row.some((cell) => NAME_HEADING.test(cell)));
  const heading = rows[at];
  if (!heading) return null;
  const below = rows.slice(at + 1).filter((row) => row.join() !== heading.join());
  if (heading.filter(Boolean).length === 1) return below;
  const isSurname = (column: number) => Number(SURNAME_HEADING.test(heading[column] ?? ""));
  const columns = [...heading.keys()]
    .filter((column) => NAME_HEADING.test(heading[column] ?? ""))
    .sort((a, b) => isSurname(a) - isSurname(b));
  return below.map((row) => [
    columns
      .map((column) => row[column] ?? "")
      .join(" ")
      .trim(),
  ]);
}

const isMostly = <Item>(items: Item[], test: (item: Item) => boolean) =>
  items.length > 1 && items.filter(test).length > items.length / 2;

function withoutNumbers(rows: string[][]): string[][] {
  const kept = rows
    .map((row) => row.filter((cell) => !NO_NAME.test(cell.replace(MARK, ""))))
    .filter((row) => row.length > 0);
  // One name may begin with a number.
  const firsts = kept.length > 1 ? kept.map(([first = ""]) => first) : kept.flat();
  const isNumbered =
    isMostly(firsts, (cell) => BARE_NUMBER.test(cell)) || firsts.some((cell) => NUMBERED_NAME.test(cell));
  const bare = (cell: string) => cell.replace(isNumbered && !MARK.test(cell) ? BARE_NUMBER : MARK, "");
  return kept.map((row) => row.map(bare));
}

/** Beside a spreadsheet's tabs or semicolons, or in "Lee, Ann; Ek, Bo", a comma is part of a name. */
function separatorsOf(lines: string[]): string {
  const ofColumns = ["\t", ";"].find((each) => isMostly(lines, (line) => line.includes(each)));
  const hasPairs = isMostly(
    lines.flatMap((line) => (line.includes(";") ? line.split(";") : [])),
    (part) => part.split(",").length === 2,
  );
  const hasHeadings = lines
    .slice(0, MOST_TITLE_LINES)
    .some((line) => line.includes(",") && cellsOf(line, ",").some((cell) => NAME_HEADING.test(cell)));
  return ofColumns ?? (hasHeadings ? "," : hasPairs ? ";" : ANY_SEPARATOR);
}

/** Most lines are like "Lee, Ann", and none is plainly a list. */
function hasSurnamesFirst(rows: string[][]): boolean {
  const isInverted = (row: string[]) => row.length === 2 && !row.every((cell) => cell.includes(" "));
  return rows.every((row) => row.length <= 2) && rows.filter(isInverted).length > rows.length / 2;
}

/** "Müller, Ann" may be one person or two. `byLine` says which, where the organiser has. */
export function readNames(text: string, byLine?: boolean): ReadNames {
  const lines = linesOf(text);
  const separators = separatorsOf(lines);
  const hasColumns = separators === "\t";
  const isList = separators === ANY_SEPARATOR;
  const cells = lines.map((line) => cellsOf(isList ? line.replace(AND, ",") : line, separators));
  const headed = underHeading(cells);
  const rows = withoutNumbers(headed ?? cells);
  if (rows.every((row) => row.length === 1)) return { names: rows.flat(), byLine: null };
  const looksByLine = hasColumns || ((headed !== null || rows.length >= 4) && hasSurnamesFirst(rows));
  const isByLine = byLine ?? looksByLine;
  const joint = isList ? ", " : " ";
  return { names: isByLine ? rows.map((row) => row.join(joint)) : rows.flat(), byLine: isByLine };
}
