@other = global i8 0
@a = external global i8, !implicit.ref !{ptr @other} ; error: metadata.implicit-ref, fix: external global i8 => global i8 0
@b = global i8 0, !implicit.ref !{} ; error: metadata.implicit-ref, fix: {} => {ptr @other}
@c = global i8 0, !implicit.ref !{!"other"} ; error: metadata.implicit-ref, fix: !"other" => ptr @other
@d = global i8 0, !implicit.ref !{i64 0} ; error: metadata.implicit-ref, fix: i64 0 => ptr @other
@e = global i8 0, !implicit.ref !{ptr @e} ; error: metadata.implicit-ref, fix: ptr @e => ptr @other
