import ts from 'typescript';

const KEY_MODULE = 'extension/i18n/ui-message.ts';
/** These functions take a key as their first argument. */
const KEY_TAKERS = ['t', 'uiMessage', 'CodedError', 'button'];

function isJoined(node: ts.Node): boolean {
  if (ts.isAsExpression(node) || ts.isParenthesizedExpression(node)) return isJoined(node.expression);
  if (ts.isConditionalExpression(node)) return isJoined(node.whenTrue) || isJoined(node.whenFalse);
  const isSum = ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.PlusToken;
  return isSum || ts.isTemplateExpression(node);
}

/**
 * Asks the compiler which strings the extension passes where a `MessageKey` is expected, so that the same word in any
 * other role does not count. `joined` has the expressions that build such a key from parts.
 */
export function findUsedKeys() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent({ ...config, include: ['extension'] }, ts.sys, '.');
  const program = ts.createProgram(fileNames, { ...options, types: [] });
  const checker = program.getTypeChecker();
  const keyModule = checker.getSymbolAtLocation(program.getSourceFile(KEY_MODULE));
  const keyType = checker.getDeclaredTypeOfSymbol(checker.tryGetMemberInModuleExports('MessageKey', keyModule));

  const membersOf = (type: ts.Type) => (type.isUnion() ? type.types : [type]);
  const stringsOf = (type: ts.Type) => membersOf(type).flatMap((each) => (each.isStringLiteral() ? each.value : []));
  const propertiesOf = (type: ts.Type) =>
    membersOf(type).flatMap((each) => each.getProperties().map(({ name }) => name));
  const allKeys = stringsOf(keyType);
  const hasEveryKey = (names: string[]) =>
    names.length >= allKeys.length && allKeys.every((key) => names.includes(key));

  const used = new Set<string>();
  const joined: string[] = [];

  function inspect(node: ts.Expression) {
    const expected = checker.getContextualType(node)?.getNonNullableType();
    // A key is either a value, or a property name as in a notice's `actions`.
    const namesOf = expected && [stringsOf, propertiesOf].find((read) => hasEveryKey(read(expected)));
    if (!namesOf) return;
    if (isJoined(node)) joined.push(node.getText());
    const names = namesOf(checker.getTypeAtLocation(node));
    // An expression that could be any key only passes one on.
    if (!hasEveryKey(names)) for (const name of names) used.add(name);
  }

  /** Typing every expression would take several times as long. A key that this misses is reported as unused. */
  function mayBeKey(node: ts.Expression) {
    const { parent } = node;
    if (ts.isStringLiteral(node)) return allKeys.includes(node.text);
    if (ts.isObjectLiteralElement(parent) && parent.name?.getText() === 'actions') return true;
    const isArgument = ts.isCallOrNewExpression(parent) && parent.arguments?.[0] === node;
    return isArgument && KEY_TAKERS.includes(parent.expression.getText());
  }

  function visit(node: ts.Node) {
    if (ts.isExpression(node) && mayBeKey(node)) inspect(node);
    node.forEachChild(visit);
  }

  for (const file of fileNames) visit(program.getSourceFile(file));
  return { used, joined };
}
