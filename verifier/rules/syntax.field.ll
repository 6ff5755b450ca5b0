!0 = !DIFile(filename: "a.c") ; error: syntax.field, mend: "a.c" => "a.c", directory: "/"
