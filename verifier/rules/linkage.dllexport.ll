@g = hidden dllexport global i32 0 ; error: linkage.dllexport, fix: hidden => protected
