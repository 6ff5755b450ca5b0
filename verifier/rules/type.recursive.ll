%list = type { i32, %list } ; error: type.recursive, fix: , %list => , ptr
