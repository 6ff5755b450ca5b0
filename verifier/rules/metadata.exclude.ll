@a = constant i8 0, !exclude !{} ; error: metadata.exclude, fix: i8 0, => i8 0, section ".note",
@b = constant i8 0, section ".note", !exclude !{i1 true} ; error: metadata.exclude, fix: i1 true =>
