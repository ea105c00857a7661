/** Each entry is a character and the name of its command. KaTeX and MathJax take most other characters as they are. */
const COMMANDS = table(
  'αalpha βbeta γgamma δdelta ϵepsilon εvarepsilon ζzeta ηeta θtheta ϑvartheta ιiota κkappa λlambda μmu µmu νnu ' +
    'ξxi πpi ϖvarpi ρrho ϱvarrho σsigma ςvarsigma τtau υupsilon ϕphi φvarphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ' +
    'ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega ±pm ∓mp ×times ÷div ⋅cdot ·cdot ∘circ ∙bullet ⋆star ⊕oplus ' +
    '⊗otimes ⊙odot †dagger ≤leq ≥geq ⩽leqslant ⩾geqslant ≠neq ≈approx ≡equiv ∼sim ≃simeq ≅cong ∝propto ≪ll ≫gg ' +
    '≺prec ≻succ ∈in ∉notin ∋ni ⊂subset ⊃supset ⊆subseteq ⊇supseteq ∪cup ∩cap ∖setminus ∅emptyset ∀forall ∃exists ' +
    '¬neg ∧wedge ∨vee ⊥perp ⊤top ⊢vdash ⊨models ∥Vert ∣mid ‖Vert ∠angle △triangle →to ←leftarrow ' +
    '↔leftrightarrow ⇒Rightarrow ⇐Leftarrow ⇔Leftrightarrow ⟶longrightarrow ⟹implies ⟺iff ↦mapsto ↑uparrow ' +
    '↓downarrow ⇌rightleftharpoons ∞infty ∂partial ∇nabla ℏhbar ℓell ℵaleph ℜRe ℑIm ∑sum ∏prod ∐coprod ∫int ∬iint ' +
    '∭iiint ∮oint ⋃bigcup ⋂bigcap ⨁bigoplus ⨂bigotimes …ldots ⋯cdots ⋮vdots ⋱ddots ⟨langle ⟩rangle ⌊lfloor ' +
    '⌋rfloor ⌈lceil ⌉rceil ∴therefore ∵because \\backslash ~sim',
);
export const ACCENTS = table(
  '^hat ˆhat \u0302hat ~tilde ˜tilde ¯bar ˉbar ‾overline –overline ―overline _overline →vec \u20d7vec ˙dot ¨ddot ˇcheck ˘breve ⏞overbrace ⏟overbrace',
);
const SPELLED: Record<string, string> = {
  '−': '-',
  '∗': '*',
  '′': "'",
  '″': "''",
  '°': '^{\\circ}',
  '\xa0': '\\ ',
  '^': '\\hat{}',
  '\u0338': '\\not',
};

function table(entries: string): Map<string, string> {
  return new Map(entries.split(' ').map((entry) => [entry.charAt(0), `\\${entry.slice(1)}`]));
}

export function texFor(character: string): string {
  if (character >= '\u2061' && character <= '\u2064') return '';
  if ('{}#%&_$'.includes(character)) return `\\${character}`;
  return SPELLED[character] ?? COMMANDS.get(character) ?? styledLetter(character) ?? character;
}

/** Unicode has whole alphabets in bold, italic, script and so on, with a few letters kept in an older block. */
function styledLetter(character: string): string | undefined {
  const code = character.codePointAt(0) ?? 0;
  const plain = character.normalize('NFKC');
  if (plain === character || plain.length > 1) return undefined;
  const within = (first: number, last: number): boolean => code >= first && code <= last;
  const letter = texFor(plain);
  if ('ℂℍℕℙℚℝℤ'.includes(character) || within(0x1d538, 0x1d56b)) return `\\mathbb{${letter}}`;
  if ('ℬℰℱℋℐℒℳℛ'.includes(character) || within(0x1d49c, 0x1d503)) return `\\mathcal{${letter}}`;
  if (within(0x1d504, 0x1d537)) return `\\mathfrak{${letter}}`;
  if (within(0x1d400, 0x1d433) || within(0x1d7ce, 0x1d7d7)) return `\\mathbf{${letter}}`;
  if (within(0x1d468, 0x1d49b) || within(0x1d71c, 0x1d755)) return `\\boldsymbol{${letter}}`;
  if (code === 0x1d716 || code === 0x1d719) return code === 0x1d716 ? '\\epsilon' : '\\phi';
  return character === 'ℎ' || code >= 0x1d400 ? letter : undefined;
}
