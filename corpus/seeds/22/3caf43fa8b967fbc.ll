; minimized, reaches 330b4540 330b45a4
!17 = !DISubprogram( scopeLine: 3, scopeLine:
