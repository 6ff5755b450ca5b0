%list = type { i32, %list } ; error: type.recursive, mend: , %list => , ptr
