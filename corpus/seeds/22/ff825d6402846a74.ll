; minimized, reaches 5e0c4dce 5e0c4dd5
target datalayout = "e-f80:16:128-ni:2:4:6:8:10:11:12:13:14-m:o"
define void () addrspace(""
