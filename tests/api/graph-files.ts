// One small graph, Ann–Bob–Cy and Dee alone, in each format that can hold a lone node.
export const samples = {
  gml: `Creator "test"
graph
[
  node [ id 10 label "Ann" age 30 ]
  node [ id 20 label "Bob" age 41 ]
  node [ id 30 label "Cy" age 30 ]
  node [ id 40 label "Dee" age 52 ]
  edge [ source 10 target 20 value 2.5 ]
  edge [ source 20 target 30 ]
]`,
  graphml: `<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="d0" for="node" attr.name="age"><default>30</default></key>
<graph edgedefault="directed">
<node id="Ann"/>
<node id="Bob"><data key="d0"><![CDATA[41]]></data></node>
<edge source="Ann" target="Bob"/>
<edge source="Bob" target="Cy"/>
<node id="Cy"/>
<node id="Dee"><data key="d0">52</data></node>
</graph>
</graphml>`,
  gexf: `<gexf xmlns="http://gexf.net/1.3" version="1.3">
<graph>
<attributes class="node"><attribute id="0" title="age"><default>30</default></attribute></attributes>
<nodes>
<node id="Ann"/>
<node id="Bob"><attvalues><attvalue for="0" value="41"/></attvalues></node>
<node id="Cy"/>
<node id="Dee"><attvalues><attvalue for="0" value="52"/></attvalues></node>
</nodes>
<edges><edge source="Ann" target="Bob" weight="2"/><edge source="Cy" target="Bob"/></edges>
</graph>
</gexf>`,
  json: `{
"nodes": [
{"id": "Ann", "age": 30}, {"id": "Bob", "age": 41},
{"id": "Cy", "age": 30}, {"id": "Dee", "age": 52}],
"links": [{"source": "Ann", "target": "Bob"}, {"source": "Bob", "target": "Cy"}]
}`,
  pajek: `% a remark
*Vertices 4
1 "Ann" 0.1 0.2
2 "Bob"
3 Cy
4 "Dee"
*Edges
1 2 1
2 3 1
*Partition age
*Vertices 4
30
41
30
52`,
  "matrix-market": `%%MatrixMarket matrix coordinate real symmetric
% a remark
4 4 2
2 1 0.5
3 2 1`,
  matrix: `,Ann,Bob,Cy,Dee
Ann,0,1,0,0
Bob,1,0,2,0
Cy,0,2,0,0
Dee,0,0,0,0`,
};

/** The edges by name, as in "Ann-Bob Bob-Cy". */
export function edgesOf({ graph: { edges }, names }) {
  const ends = Array.from(edges, (node) => names[node]);
  return ends
    .map((name, at) => (at % 2 ? `${name} ` : `${name}-`))
    .join("")
    .trim();
}

export const columnsOf = ({ attributes }) =>
  Object.fromEntries(
    attributes.map(({ name, values, codes }) => [name, Array.from(codes, (code) => values[code])]),
  );
