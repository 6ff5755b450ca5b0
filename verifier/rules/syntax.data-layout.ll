target datalayout = "p:0:8" ; error: syntax.data-layout, fix: p:0 => p:32
