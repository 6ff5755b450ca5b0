!10 = !DIMacro(type: DW_MACINFO_start_file, name: "NDEBUG") ; error: debug-info.macro, fix: start_file => define
!nodes = !{!10}
