; minimized, reaches 3031b5c6 33093e69
!33 = !DIGenericSubrange( stride: !DIExpression(DW_OP_breg13))
!36 = !DISubprogram( linkageName:
