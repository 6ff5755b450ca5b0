target datalayout = "p:16:16"

@table = global [70000 x i8] zeroinitializer ; error: global.size, fix: 70000 => 32767
