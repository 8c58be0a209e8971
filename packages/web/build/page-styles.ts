import { type CssNode, generate, parse } from 'css-tree';

interface Piece {
  text: string;
  /** For each of its selectors, the classes that it cannot match without. */
  needs: string[][];
  /** An at-rule's own rules. */
  inside?: Piece[];
}

const classesOf = (selector: CssNode) =>
  selector.type === 'Selector'
    ? selector.children
        .toArray()
        .flatMap((part) => (part.type === 'ClassSelector' ? part.name : []))
    : [];

function pieceOf(node: CssNode): Piece {
  if (node.type === 'Rule' && node.prelude.type === 'SelectorList') {
    return { text: generate(node), needs: node.prelude.children.toArray().map(classesOf) };
  }
  if (node.type === 'Atrule' && node.block?.children.first?.type !== 'Declaration') {
    const inside = node.block?.children.toArray().map(pieceOf);
    const text = inside ? generate({ ...node, block: null }).slice(0, -1) : generate(node);
    return { text, needs: [[]], inside };
  }
  return { text: generate(node), needs: [[]] };
}

/**
 * Gives the rules of a stylesheet that a page's HTML can use, in their order. Only classes decide,
 * so the page is right in any theme, width or state before its scripts start.
 */
export function stylesFrom(sheet: string): (html: string) => string {
  const tree = parse(sheet, { parseValue: false, parseAtrulePrelude: false });
  const pieces = tree.type === 'StyleSheet' ? tree.children.toArray().map(pieceOf) : [];
  return (html) => {
    const classes = new Set(
      Array.from(html.matchAll(/ class="([^"]*)"/g), ([, names = '']) => names.split(' ')).flat(),
    );
    const write = ({ text, needs, inside }: Piece): string => {
      if (!needs.some((names) => names.every((name) => classes.has(name)))) return '';
      if (!inside) return text;
      const rules = inside.map(write).join('');
      return rules && `${text}{${rules}}`;
    };
    return pieces.map(write).join('');
  };
}
