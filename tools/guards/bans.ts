/** What would let two machines compute different runs from one log. */
import type { Context, Rule, SyntaxNode, Visitor } from './rule.ts';

/** Every engine gives the same bits for these. `sqrt` is correctly rounded by IEEE 754. */
export const EXACT_MATH = 'PI abs ceil clz32 floor imul max min round sign sqrt trunc'.split(' ');

const isLocaleCall = (name: string): boolean => name === 'localeCompare' || name.startsWith('toLocale');

/** The name in `a.name` or `a['name']`. */
function memberName({ computed, property }: SyntaxNode<'MemberExpression'>): string | undefined {
  if (property.type === 'Literal') return String(property.value);
  return !computed && property.type === 'Identifier' ? property.name : undefined;
}

export const exactSim: Rule = {
  create(context: Context): Visitor {
    const checkPower = (node: SyntaxNode<'BinaryExpression' | 'AssignmentExpression'>): void => {
      if (!node.operator.startsWith('**')) return;
      context.report({ node, message: '** rounds differently between engines. Multiply, or shift.' });
    };
    return {
      BinaryExpression: checkPower,
      AssignmentExpression: checkPower,
      Identifier(node): void {
        if (node.name !== 'Math') return;
        const name = node.parent.type === 'MemberExpression' ? memberName(node.parent) : undefined;
        if (name && EXACT_MATH.includes(name)) return;
        context.report({ node, message: `The sim may use Math only as Math.${EXACT_MATH.join(', .')}.` });
      },
      MemberExpression(node): void {
        if (!isLocaleCall(memberName(node) ?? '')) return;
        context.report({ node, message: "The result depends on the player's locale." });
      },
      VariableDeclaration(node): void {
        if (node.kind === 'const' || !['Program', 'ExportNamedDeclaration'].includes(node.parent.type)) return;
        context.report({
          node,
          message: 'A module-level variable outlives the run. State belongs in the field table.',
        });
      },
    };
  },
};

/** The view's type hides the streams, but a cast would undo that, and the bundler checks no types. */
export const ownStream: Rule = {
  create(context: Context): Visitor {
    const message = 'Pictures, sound and screens may use only the draw stream, never the sim or AI stream.';
    return {
      MemberExpression(node): void {
        if (memberName(node) === 'rng') context.report({ node, message });
      },
      'ObjectPattern > Property[key.name="rng"]': (node) => context.report({ node, message }),
      'CallExpression[callee.name="createStream"][arguments.1.value!="draw"]': (node) =>
        context.report({ node, message }),
    };
  },
};
