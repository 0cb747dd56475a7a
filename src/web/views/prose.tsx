// The library's Markdown, and the manual's, as elements. No text is ever taken for HTML.
import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";

const entities: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };

function inline(tokens: Token[]): ComponentChildren {
  return (tokens as MarkedToken[]).map((token) => {
    if (token.type === "codespan") return <code>{token.text}</code>;
    if (token.type === "strong") return <strong>{inline(token.tokens)}</strong>;
    if (token.type === "em") return <em>{inline(token.tokens)}</em>;
    if ("tokens" in token && token.tokens) return inline(token.tokens);
    const text = "text" in token ? token.text : token.raw;
    return text.replace(/&(amp|lt|gt);/g, (entity) => entities[entity] ?? entity);
  });
}

function table({ header, rows }: Tokens.Table): JSX.Element {
  return (
    <div class="table">
      <table>
        <thead>
          <tr>
            {header.map((cell) => (
              <th>{inline(cell.tokens)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map((cell) => (
                <td>{inline(cell.tokens)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function block(token: MarkedToken): JSX.Element | undefined {
  if (token.type === "paragraph") return <p>{inline(token.tokens)}</p>;
  if (token.type === "code") return <pre>{token.text}</pre>;
  if (token.type === "table") return table(token);
  if (token.type === "heading")
    return token.depth > 2 ? <h4>{inline(token.tokens)}</h4> : <h3>{inline(token.tokens)}</h3>;
  if (token.type !== "list") return undefined;
  const items = token.items.map((item) => <li>{inline(item.tokens)}</li>);
  return token.ordered ? <ol>{items}</ol> : <ul>{items}</ul>;
}

/** Headings, paragraphs, lists and tables. */
export function blocksOf(markdown: string): JSX.Element[] {
  return (Lexer.lex(markdown) as MarkedToken[]).flatMap((token) => block(token) ?? []);
}

export function Prose({ words }: { words: string }): JSX.Element {
  return useMemo(() => <div class="prose">{blocksOf(words)}</div>, [words]);
}
