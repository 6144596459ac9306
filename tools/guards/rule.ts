import type { RuleTester } from 'oxlint/plugins-dev';

/** oxlint exports the type of a rule only as its tester's argument. */
export type Rule = Parameters<RuleTester['run']>[1];
export type Context = Parameters<NonNullable<Rule['create']>>[0];
export type Visitor = ReturnType<NonNullable<Rule['create']>>;
export type SyntaxNode<Type extends keyof Visitor> = Parameters<NonNullable<Visitor[Type]>>[0];
