@owner = global i8 0
@a = global i8 0, !associated !{} ; error: metadata.associated, fix: {} => {ptr @owner}
@b = global i8 0, !associated !{null} ; error: metadata.associated, fix: null => ptr @owner
@c = global i8 0, !associated !{!"owner"} ; error: metadata.associated, fix: !"owner" => ptr @owner
@d = global i8 0, !associated !{i64 0} ; error: metadata.associated, fix: i64 0 => ptr @owner
@e = global i8 0, !associated !{ptr @e} ; error: metadata.associated, fix: ptr @e => ptr @owner
