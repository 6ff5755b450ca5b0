!10 = !DIMacro(type: DW_MACINFO_start_file, name: "NDEBUG") ; error: debug-info.macro, mend: start_file => define
!nodes = !{!10}
