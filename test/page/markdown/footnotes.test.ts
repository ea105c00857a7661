import { testConversions } from './support.ts';

const ONE = 'Text.[^1]\n\n[^1]: Note.';

testConversions([
  [
    'Pandoc',
    '<p>Text.<a href="#fn1" class="footnote-ref" id="fnref1"><sup>1</sup></a></p><section class="footnotes"><hr><ol><li id="fn1"><p>Note.<a href="#fnref1" class="footnote-back">↩︎</a></p></li></ol></section>',
    ONE,
  ],
  [
    'markdown-it, cited twice',
    '<p>A<sup><a href="#fn1" id="fnref1">[1]</a></sup> B<sup><a href="#fn1" id="fnref1:1">[1:1]</a></sup></p><hr><ol><li id="fn1"><p>Note. <a href="#fnref1">↩︎</a> <a href="#fnref1:1">↩︎</a></p></li></ol>',
    'A[^1] B[^1]\n\n[^1]: Note.',
  ],
  ['a link with the sign of its id', '<p>Text.<sup><a href="##fn-a">1</a></sup></p><ol><li id="#fn-a">Note.</ol>', ONE],
  ['an id with the sign of its link', '<p>Text.<sup><a href="#fn-a">1</a></sup></p><ol><li id="#fn-a">Note.</ol>', ONE],
  [
    'GitHub',
    '<p>Text.<sup><a href="#user-content-fn-a" data-footnote-ref>1</a></sup></p><ol><li id="user-content-fn-a"><p>Note. <a href="#user-content-fnref-a">↩</a></p></li></ol>',
    ONE,
  ],
  [
    'Wikipedia, with two groups',
    '<p>A<sup id="cite_ref-2" class="reference"><a href="#cite_note-2"><span>[</span>a<span>]</span></a></sup> B<sup id="cite_ref-x_1-0"><a href="#cite_note-x-1">[1]</a></sup></p><h2>Notes</h2><ol><li id="cite_note-2"><span class="mw-cite-backlink"><b><a href="#cite_ref-2">^</a></b></span> <span>Aside.</span></li></ol><h2>References</h2><ol><li id="cite_note-x-1"><span class="mw-cite-backlink">^ <a href="#cite_ref-x_1-0"><sup>a</sup></a> <a href="#cite_ref-x_1-1"><sup>b</sup></a></span> <span>Book.</span></li></ol>',
    'A[^1] B[^2]\n\n## Notes\n\n[^1]: Aside.\n\n## References\n\n[^2]: Book.',
  ],
  [
    'Word',
    '<p>Text.<a href="#_ftn1" name="_ftnref1"><span class="MsoFootnoteReference"><span>[1]</span></span></a></p><div><hr><div id="ftn1"><p class="MsoFootnoteText"><a href="#_ftnref1" name="_ftn1"><span>[1]</span></a> Note.</p><p>More.</p></div></div>',
    `${ONE}\n\n    More.`,
  ],
  [
    'Word, pasted without its anchors',
    '<p>Text.<a href="#_ftn1">[1]</a></p><p><a href="#_ftnref1">[1]</a> Note.</p>',
    ONE,
  ],
  [
    'Google Docs',
    '<p>Text.<sup><a href="#ftnt1" id="ftnt_ref1">[1]</a></sup></p><hr><div><p><a href="#ftnt_ref1" id="ftnt1">[1]</a><span>&nbsp;Note.</span></p></div>',
    ONE,
  ],
  [
    'LibreOffice',
    '<p>Text.<a class="sdfootnoteanc" name="sdfootnote1anc" href="#sdfootnote1sym"><sup>1</sup></a></p><div id="sdfootnote1"><p><a name="sdfootnote1sym" href="#sdfootnote1anc">1</a>Note.</p></div>',
    ONE,
  ],
  [
    'Sphinx',
    '<p>Text.<a class="footnote-reference brackets" href="#f1" id="id1"><span>[</span>1<span>]</span></a></p><aside class="footnote" id="f1"><span class="label">[<a role="doc-backlink" href="#id1">1</a>]</span><p>Note.</p></aside>',
    ONE,
  ],
  [
    'older Sphinx',
    '<p>Text.<a class="footnote-reference" href="#f1" id="id1">1</a></p><dl class="footnote"><dt class="label" id="f1"><span><a class="fn-backref" href="#id1">1</a></span></dt><dd><p>Note.</p></dd></dl>',
    ONE,
  ],
  [
    'docutils tables',
    '<p>Text.<a class="footnote-reference" href="#f1" id="id1">[1]</a></p><table class="docutils footnote" id="f1"><tr><td class="label"><a href="#id1">[1]</a></td><td>Note.</td></tr></table>',
    ONE,
  ],
  [
    'DocBook',
    '<p>Text.<a href="#ftn.a" class="footnote"><sup class="footnote" id="a">[7]</sup></a></p><div class="footnotes"><hr><div id="ftn.a" class="footnote"><p><a href="#a" class="para"><sup>[7] </sup></a>Note.</p></div></div>',
    ONE,
  ],
  [
    'Substack',
    '<p>Text.<a class="footnote-anchor" id="footnote-anchor-1" href="#footnote-1">1</a></p><div class="footnote"><a id="footnote-1" href="#footnote-anchor-1" class="footnote-number">1</a><div class="footnote-content"><p>Note.</p></div></div>',
    ONE,
  ],
  [
    'notes that share a paragraph, out of order',
    '<p>A [<a href="#n2">2</a>] B [<a href="#n1">1</a>]</p><p>[<a name="n1">1</a>] One.<br>[<a name="n2">2</a>] Two.</p>',
    'A [^1] B [^2]\n\n[^2]: One.\n\n[^1]: Two.',
  ],
  ['a typed number', '<p>Text.<sup><a href="/posts/page.html#注1">1</a></sup></p><p id="注1">1. Note.</p>', ONE],
  [
    'two references in one sup',
    '<p>A<sup><a href="#a">1</a>,<a href="#b">2</a></sup></p><ol><li id="a">One.</li><li id="b">Two.</li></ol>',
    'A[^1][^2]\n\n[^1]: One.\n\n[^2]: Two.',
  ],
  [
    'a note that cites a note',
    '<p>A<sup><a href="#a">1</a></sup></p><ol><li id="a">One.<sup><a href="#b">2</a></sup></li><li id="b">Two.</li></ol>',
    'A[^1]\n\n[^1]: One.[^2]\n\n[^2]: Two.',
  ],
  [
    'a sidenote',
    '<p>Text.<label for="s" class="margin-toggle sidenote-number"></label><input type="checkbox" id="s" class="margin-toggle" hidden><span class="sidenote">Note.</span> More.</p>',
    'Text.[^1] More.\n\n[^1]: Note.',
  ],
  [
    'text after a reference stays text',
    '<p><sup><a href="#a">1</a></sup>: a<sup><a href="#a">1</a></sup>(b)</p><p id="a">Note.</p>',
    '[^1]\\: a[^1]\\(b)\n\n[^1]: Note.',
  ],
  [
    'an exponent and a link to a section are no notes',
    '<p>m<sup>2</sup>, see <a href="#s">[2]</a></p><h2 id="s">Two</h2>',
    'm<sup>2</sup>, see [\\[2\\]](https://example.com/posts/page.html#s)\n\n## Two',
  ],
  [
    'a reference with no note stays a link',
    '<p>A<sup><a href="#gone">1</a></sup></p>',
    'A<sup>[1](https://example.com/posts/page.html#gone)</sup>',
  ],
  [
    'a range of references',
    '<p>A [<a href="#ref1">1</a>-<a href="#ref2">2</a>].</p><ol><li id="ref1">One.</li><li id="ref2">Two.</li></ol>',
    'A [^1]-[^2].\n\n[^1]: One.\n\n[^2]: Two.',
  ],
  [
    'kramdown',
    '<p>Text.<sup id="fnref:a"><a href="#fn:a" class="footnote">1</a></sup></p><div class="footnotes"><ol><li id="fn:a"><p>Note.&nbsp;<a href="#fnref:a" class="reversefootnote">↩</a></p></li></ol></div>',
    ONE,
  ],
]);
