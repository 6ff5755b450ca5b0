!10 = !DIGlobalVariable(file: !"a.c", isDefinition: false) ; error: debug-info.file, fix: !"a.c" => !DIFile(filename: "a.c", directory: "/")
!nodes = !{!10}
