!0 = !DIFile(filename: "a.c") ; error: syntax.field, fix: "a.c" => "a.c", directory: "/"
