; minimized, reaches 6176f878 6176f891
!2 = !DIStringType(name: "s", encoding: DW_ATE_ASCII, align: 8, size: i64 8)
!5 = !DIStringType(name: "s", size: 8, align: 8, encoding: DW_ATE_ASCII, stringLengthExpression: !15)
