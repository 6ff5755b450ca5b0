@port = global i8 0, !absolute_symbol !{i64 0, i64 256} ; error: metadata.absolute-symbol, fix: global i8 0 => external global i8
