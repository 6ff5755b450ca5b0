@owner = global i8 0
@a = global i8 0, !associated !{} ; error: metadata.associated, mend: {} => {ptr @owner}
@b = global i8 0, !associated !{null} ; error: metadata.associated, mend: null => ptr @owner
@c = global i8 0, !associated !{!"owner"} ; error: metadata.associated, mend: !"owner" => ptr @owner
@d = global i8 0, !associated !{i64 0} ; error: metadata.associated, mend: i64 0 => ptr @owner
@e = global i8 0, !associated !{ptr @e} ; error: metadata.associated, mend: ptr @e => ptr @owner
