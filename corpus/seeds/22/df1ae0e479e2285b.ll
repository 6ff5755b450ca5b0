; minimized, reaches 330976cf
!0 = !DIObjCProperty(type: !4294967GenericDINode(tag: DW_TAG_BORLAND_Delphi_variant))
!1 = !{null}
