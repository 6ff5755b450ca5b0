; reaches b9b3cd12
!0 = !DIStringType(stringLength: !1)
!1 = !DIGlobalVariable(file: i32 2, line: -9223372036854775808)
