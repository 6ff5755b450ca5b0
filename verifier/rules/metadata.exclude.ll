@a = constant i8 0, !exclude !{} ; error: metadata.exclude, mend: i8 0, => i8 0, section ".note",
@b = constant i8 0, section ".note", !exclude !{i1 true} ; error: metadata.exclude, mend: i1 true =>
