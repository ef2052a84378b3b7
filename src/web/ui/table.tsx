import type { ComponentChildren, HTMLAttributes, JSX } from "preact";
import type { WordId } from "../i18n/en.js";
import { useSpeaker } from "../i18n/speaker.js";

export interface TableRow {
  cells: ComponentChildren[];
  attributes?: HTMLAttributes<HTMLTableRowElement>;
}

/** On a narrow screen each row becomes a short list, with the column's name beside each cell. */
export function Table({ columns, rows }: { columns: readonly WordId[]; rows: readonly TableRow[] }): JSX.Element {
  const say = useSpeaker();
  return (
    <table>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {say.word(column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ cells, attributes }, position) => (
          <tr key={position} {...attributes}>
            {columns.map((column, index) => (
              <td key={column} data-column={say.plain(column)}>
                <div>{cells[index]}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
