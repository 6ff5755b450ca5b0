; minimized, reaches 3308f1db
!0 = !{!GenericDINode(tag: DW_TAG_SUN_omp_child_func * )}
