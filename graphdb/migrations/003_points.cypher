// An issue that was stored before this has no points until it is analysed again.
CREATE INDEX psvgraph_point_issue IF NOT EXISTS FOR (point:PsvPoint) ON (point.psv_issue);

CREATE INDEX psvgraph_public_point_text IF NOT EXISTS FOR (point:Point) ON (point.text);
