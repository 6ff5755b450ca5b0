; minimized, reaches 33098f42
!0 = !DIStringType(stringLocationExpression: <3 x disjoint  i32> zeroinitializer, stringLength: !GenericDINode(tag: DW_TAG_GNU_call_site, header: ""), align: -1)
