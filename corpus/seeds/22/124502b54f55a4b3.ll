; minimized, reaches 3031fbce 3031fc79 330985b0
!0 = !DIMacroFile(file: !1, type: DW_MACINFO_end_file allocsize )
!1 = !DIFile(filename: "a.c", directory: "/src")
