!10 = !DIGlobalVariable(file: !"a.c", isDefinition: false) ; error: debug-info.file, mend: !"a.c" => !DIFile(filename: "a.c", directory: "/")
!nodes = !{!10}
