; reaches b9b38587 b9b5be90 b9b5beec b9b5befb b9b5bf05
!types = !{!0}
!0 = !{!1}
!1 = !DICompositeType(tag: DW_TAG_structure_type, flags:  amdgpu_es )
