"""Written by `python -m tuning.puzzles CACHE ship`. Lines are only ever added, at the end."""

PUZZLES = """\
spider-2 finish-the-run 1 A2mPdLMrZ/sCrqDbP00VP0sp+APyr0LUoeIwhzpU4CWp4g
spider-4 make-the-gap-pay 2 Cym2mFk9m4KBUJqeHKcv1Ec48cat
applegate hidden-cards-first 5 BrzbjNzW7KlHmBjaQm6itoMYfqSDlGPCwSObFym9u0aaj4Vz4RObPEo
spider-2 empty-a-column 1 ZLPPI51XCvlhq8VjC4ikN0/X1DOI2qoIRX2dgK8DRua7DnyI16CR
spider-4 higher-card-first 2 AV4T+68ZhDe6LB70iB7DxZH3hEKqIDhBvwCe5Q
spider-2 empty-a-column 4 EryLb2TlnH8zPdYcYmgEH5ozq7aKUpC/yTVymroFyZnZ
spider-2 empty-a-column 1 GCF9BP4WATJLt5yXGdzKRNOnswI0g6E
spider-2 count-the-turns 3 ZiWAcc31gQ38S30Fo781msphOy/hNSU
spider-4 higher-card-first 5 BQrjMtYdwi8y5RTxEbOIUnqOV/SPihL3D6NzL0S34yDvud/tf+4id/mWjQdQ
spider-2 finish-the-run 1 AaCFUvYMd/DSEom1lGOMJ5aA4odnCgmPhKXUa36a5G+fb02S
spider-2 make-the-gap-pay 2 Bk9kmV6uemOLWgGgNPqSWWV8pSsld6oQsvad
wasp save-the-gap 4 x34UKqs6n7V/7uzhsrrESfEDYl1M4cqpC8Np4SR3xQ
spider-4 empty-a-column 1 h7LWlswpW70f2yI/BDZCwvh/hoDhUxc8vobF3PkGm4ZskKZ0meKGLvxR
scorpion tie-no-knots 1 X6Cumvjo2sg8h/+jJZPpvv9C6mgnwu5Anz1ylNEFcjN09EA
spider-4 higher-card-first 3 D/c7DwlgfvAof6HTGxgEhQyNElQ9+bIAxylrZU419VVGQFmTrJ0
spider-2 turn-before-dealing 1 BknvbwqVc0K97HgupbO+FFFWVN49BrAo
spider-2 count-the-turns 2 CuipWBTHVeZ3GShbpdRj6+oOz66460LUuaIvtQ
spider-4 higher-card-first 4 PvjBXlLpIdY/t5vIK1Y1YNBJ0Uxbz2FmMq1WnkVXBoG4KubjF+8oGg
spider-4 make-the-gap-pay 1 A2qr9p57afcA6pTqHVR1a8PD9yH76w
spider-4 count-the-turns 3 Mbfnz2xqlNy5h1gmJs18NBklB7qou7VAizkaALeL1x0
how-they-run joins-can-wait 5 Kw8OUqbyzgagIgNfb2nxe4F64Q4SDdzNL95wOmZez1xzbxSIwA
spider-2 empty-a-column 1 Atv8K0Je0zyY5tTZFh4WDMWD/Hp5THI/wH0Erx4BWQ
spider-4 higher-card-first 2 BnhdEOeRklt/OK19RefJ0AqyZLhBXFLfFOut8/joauPDDYYLss8V
spider-2 borrow-the-gap 4 U3UgUnCrYXct5OE3jGUTXQPt8yRtZDCl
spider-4 empty-a-column 1 OGCECeHPymSuPm0U6so0Q9oHIWmeDqQOP+cXvjVPIH1Jlr4VZ8aSECA9Lc1uCRikkNY
spider-2 borrow-the-gap 2 OZ4q3++dWmcKaZrZZ5+K6VMFdF18liU+7Q
spider-2 share-out-places 4 HUqv/lpoXQwKutKRIYuvNI4Tm3TAIsBLVsS7sjuNCWA
spider-4 higher-card-first 1 IQTyctjEH6b39LEM/WC5ZbZB4fkK6w
spider-2 turn-before-joining 3 BVtu2zLm2k+4mxZjOzSIOfMGmm/gHtNZn4a+UZkY
scorpion save-the-gap 5 AUdh/zcytSaBPi3rjVRBd9PHB3FxkSBLu8skyy7uVUU
spider-4 empty-a-column 1 BE182QDbPa+Eg2hhC558xZFA+QePcV315Sg/ZmVK7cmYSJbAyUbV2gkUppiC84LghpbJx+RB
spider-4 tidy-before-dealing 1 De/BVslzZFjV4l2AAg7XA7ok0gy1qTNKehk09sIQ5Fhtk2fQMoLrkw
spider-4 higher-card-first 3 KrJVIjfEG+jpbg4Jg6tj2/pX/+RzEhXgNTDh1ffZ3DD4lO5mrVrnGVFavS8fNcg
spider-2 empty-a-column 1 HzB4jWUKNFlQYH7JRtGBhdOWBajNv+oK8vcVHUkBmQ
spider-2 make-the-gap-pay 1 N91yKFrw5Rfq48AnUnYzwdHnHWSLFlvXlSg
spider-4 higher-card-first 3 It8be0nvxK9HgX5j5/86A4DVOTYft+Fg+zyfxlPPXQ
spider-4 borrow-the-gap 1 Ab2ul1Q/IKwm23bFOVbawK7jahTiT+s
applegate save-the-gap 1 2pdfaGjXHWMF3//gQT6OYFJTyYSTaHXUb0g
spider-2 finish-the-run 3 BXpx3RsXe5rybAZzByYqYiqIRWz+tI4HPD5EB4lWaLLa
spider-2 tidy-before-dealing 1 AUqZp7ZYGLmt3ncHR5W0ORbnssaDxFSXde3nW/x8qDOWpjo+oQ
spider-2 finish-the-run 3 FXUuVPOANkSbEnPBpqcJFqj0i45/S9h3rwJ2XX6F6g
spider-4 empty-a-column 5 FgD2oBov3Px3ykdw0pcFmlgrnEI18csUEiDCbKZ20iHK3cU24b1Koo4m9BE
spider-4 tidy-before-dealing 1 7M1vxClWWibERbbkHmyFh+0QVER3Y2TezH6f/YeV3NznjoJeQOUPWFQlg9Do5Yk
spider-4 make-the-gap-pay 2 CTLkGY97jxUFII8pHpky3EytQFqKrQ
spider-4 higher-card-first 5 qrwfLQDKaGDb01Nax+RqSrpiGqy2nOfczgMHfeZe+AyEYA
spider-4 empty-a-column 1 JKL3x9PaXArQ0QN4CUDoon2IAM9epafDXfgNC0UGnhCh
spider-2 finish-the-run 3 Aml6MjT1GRR3clH2OsI7y5FjJmdkVWv/CyI
spider-4 count-the-turns 5 Ap2fwr2iBWQF1LP3OkNG2BSxfNfU63azLSxXLX2WUPD5BdM49vu6wVuV
spider-4 higher-card-first 1 t9ugrx2xwdR8UGfKDyoZBs1uAWQY2Em6t1t4VhjA9+So3aM
spider-4 count-the-turns 2 aBUvGzixkj1MS4kc81NWGPceFClsa+YW9KU
spider-4 share-out-places 4 b8D/j2Dq/e19pPO+3LcgQotAQJEc5XQyzKVnMuU
spider-4 finish-the-run 1 BDrJcsPdKi4F8xO5Mie6suwGnGxgZk7BBXUxwCWmjLPQrzX4XsDf2g
spider-4 share-out-places 3 FnB10k6MUIDJO1OQ+zyDEV/nXTs5GDddeW3wNFfmiMbpGMoxE0tPczprEA
spider-4 turn-before-joining 5 BNntMGHt0mYfbVyPiUWDCP/WSrVN6Uz7XlZXV2lnQVTLZZ0
spider-2 empty-a-column 1 BghIKDG+G3uaseD6qxQ7FTU9PsO8BhXwbIeu2Q
spider-2 count-the-turns 3 An0vcAiikcyN+oJoqr5qaI1k4sYGzkSl
spider-4 higher-card-first 5 AZIsqdcjOPFH30vXddybV0MGk68
spider-2 keep-to-suit 1 KwqSP4HOgLaK7oeg+GoWlTuVqGYqKA
scorpion save-the-gap 1 BTzDl4psHr1RTikri/JqbIgKg3EAx6m5b4qMIwrUNOdk4UVdE7w
spider-4 higher-card-first 3 Rlq+OPW++NWHS70hLQZ3vbN5Waof7TvqjSxlSw9a5IUE5xPd
spider-2 finish-the-run 1 qzr7zwcyJx5oftGYkWD7enwGHKJjOsrKYJjcrx1gCoUZBVHItAzC
how-they-run stock-comes-last 1 N9T3RcFGdejGB2ocpslrkClifeHOqTy2c6NUpA
spider-4 turn-before-joining 3 kCC3fK0RoadU/tQgPVUX6wpRDVkT73aaglkUFXgwKe/eTAl0PYp6wBU
spider-2 higher-card-first 1 9g/xQkwuJ8KqAxnj29bg6V888yIIIw
spider-2 finish-the-run 2 BfG3MvBUY+4lT0ZRqkoM1KwewC+QQw5OA6o
spider-4 turn-before-joining 4 kEgDZr5yCssV6VQmfTbY8Y2ALscenVQ/p/87ZoII3DCESitI+/PQ
spider-2 finish-the-run 1 CclW6zWU1CGmiXCY83gWhC9oNUYaXbzUZvW43pWVhGY3dWo
wasp tie-no-knots 1 OctRgwu38SspKEBaHek6G618wYFoJ/8WkAeIcWL1Xw28
spider-2 share-out-places 3 DKMQRRAEbL2rAdKuNpILwnAPojdmEK683ROh4eHRWFiYrEB0DpA
spider-2 make-the-gap-pay 1 FYYIDrwNcQ+bIC03Efw5pQec5hhuSgFvPPs
applegate stock-comes-last 1 BzCpnqrH11k38TZGBA/rbvyetDveS0YIt1QIWEg
spider-4 higher-card-first 3 BBUyk/DDdhs7fvAfm7+3msmK/6oA0jRGUtzfSpnmkTasnub9LRtLQWSVHFU
spider-2 empty-a-column 1 mQ1tCr1t4kLR10ZH1YrROc/M+vky0kiamrQ/yT3+
spider-4 higher-card-first 2 AxftsFQGykgODUGtFUSoQZujQ2J0DSxXrKrx5Q
spider-2 turn-before-joining 5 Pd45fQs8C6RKqKAwEsuwykzDeVBd6lrjAD4izSDiYHz7upjTJo2VcnxRf81ex43A
spider-4 share-out-places 1 VX5uIkbH4lDZE8hY/ns6WtBnQXlhNBaY6aBMIw
applegate stock-comes-last 1 dMsgDtegyH2f/7fpqvWgfY+vBA2Cn3NIkAM
spider-2 make-the-gap-pay 3 AfFMLxP0qZ/Fhw5nd9pjm/IFhhptFse1QCliXQ
spider-2 empty-a-column 1 Cb+TazqcZq9vvDjDWuVCYqUCKcFWaBHMpKfpJJSLAYOYpPYa0Q
how-they-run joins-can-wait 1 DYmjzPRGPPgzuqUp8XO3MB1o/43VP1ggaTzIpNEIqfNeLMdLsluCbWWULoU
spider-4 make-the-gap-pay 3 AZEvWxjHSB0B1JQLlqT2dOAsYaVyBPV4v9ZGyMIhTmB3PDZvw7xG9PDotr1uGFQksk0YgA
spider-2 empty-a-column 1 Aqjki7kNtOi6xtqatzJdkTn4MYV2oqLzu56a7pbPYRy3CBk
spider-4 tidy-before-dealing 1 A4nrvHS8WnKfLTvjoT01lMmgQUu6fc8UHMIopLQfdeIT50RUQPN08GkZhr5yH8oePeWJ
spider-4 make-the-gap-pay 3 s8YUV4WlGvD56lBLoWUopSMNDZzTnbd3TQSP7ZmiWF4rqyr+nQ
spider-2 empty-a-column 1 Ay9+lQV4L5H0LdLgMsKWtG3WQU5Fg72b8NgnPmk
spider-4 finish-the-run 2 EWb0hymrgR/Y3yRKeI+LhHiBLgM8S3RFETRqMWedHLUXDRpRws7yzRI
spider-4 count-the-turns 4 9tZazf0rxfYNMQ+2udMf2+zqaYxd+nf3PSQvF7YneRii60AlMW7KVQ
spider-4 keep-to-suit 1 FbB213CG9CU2kawh4gaXZ+vDRb+yu7hadWhdDNqec6+lVZcPbx+pUw
spider-2 count-the-turns 3 N+TSrZ4I3Im+UZV3Hws8Sdj4eF52cjNl
spider-4 turn-before-joining 5 ASuRBAJVr8TBCK/Cc5lEYHvXJHIppLR9foOk8xcqlCRhwPs5llG4oJU
spider-4 make-the-gap-pay 1 C0BY1Ye+5UAeXGEMstRs39wvn26r
scorpion tie-no-knots 1 BCY4Obdz+JeqaC663Oo+dtooqPWKHc3r49pLiB7+i17dkDdQDGzJiUE
spider-2 borrow-the-gap 3 A4AT7FpJHTWgMeQ82jLay92k30j8sJ6V9CArOTfEfRW6t2I07ZoESPF/BgY
spider-4 share-out-places 1 AbPaURV/Q5oWgRj8tHONK68FaWt/Nc44ILrj
applegate stock-comes-last 1 AYVPxe4WKgpjEi5ojERtKrOjxsj1gmpzSJAD
spider-4 higher-card-first 3 AYsufCNXRaZJQ+BTRo17HgVGq0JSEwyXOtbrzH29ZQ
spider-2 finish-the-run 1 HHboetaUb83e7H7YFpXeIJCQdSaAFKHLwNYn8F5CIg
scorpion tie-no-knots 1 AtoUntBdHdfSXVQb1YHKjbUZOqpYogandyw2+ugQ/eyerY/QRMA
spider-4 higher-card-first 3 4/wvOr6ML2r5aE9/lxMx5UCq1BT8WG/fZQ
spider-4 finish-the-run 1 G1i3gXdjSnPyPWBRu00R8FdULlPFz0kIeCgQgPavJBZg1cKuIWJjzsDsPn/Eig
spider-2 finish-the-run 3 rxLBh9lNrkf/Pj+pIJ58kciDInyL+gtAkc91eGb8LPcLUdI
spider-4 higher-card-first 5 AvGCJIlvscTTPE2a7eEJLML0za8
spider-2 make-the-gap-pay 1 ATYmztK6kH4pnb9xgsLCAKZgC4QUvuFlScVw
spider-4 higher-card-first 2 AllP4qFvAQmFVfs9ngv80H3lAAzdCH7SJQ
spider-2 finish-the-run 4 AUJtUkW1P9F4DtHd4VY5QR/7xQ30xV8gKlYHDLFBBrgeboo+NyRykg
spider-2 empty-a-column 1 RPKmgN9ZOpaq6WZJm0sUSl334Dbd2lCz2jCmREg8W/E
spider-2 finish-the-run 2 FQQPBylcoNDvucHVfYbH7m1lgBmRQ2I
spider-4 empty-a-column 4 AY2aJb5rXJwuc6xOeLEpP4RazYXh2dgof55OqnP9nXQCf8dF+ayNrEgDA6GBAFlQ5z7kl1eJ
spider-2 finish-the-run 1 CwMKLn+qmwQgMZcRXcf9mVe6ZiAjz6RFN1nIqlR16YIi
spider-4 empty-a-column 3 IWZ0137C+tQliJxliQQyTXNMnljHWnWvrla5NaSRDtb/47efn9ryNy3qU3LHHCb9bWTJ
spider-4 higher-card-first 5 Hqh+BROjBocxBeUPTG1zN62YRbekv81fw1tY1pDDC4yuv8RPph9XwlRHrZnQ4Ndbb0rCvLIaky7ngA
spider-4 share-out-places 1 DRuewWwJJPNd5zZ/dlUoEG/R86sudSWTJsdoPrQ9rvCbeBUb
spider-2 borrow-the-gap 3 BHlEM1M6t+1/Lkoa8JI5aD93m0wkgFmW2p5zGa/RgzY
spider-4 turn-before-joining 5 AQEO9h+OdsTdDl9PqJKVEFo3wkU4xB/rZcEoxlcdOjzLZDnNfld3uSPtJMtJFZU
spider-2 keep-to-suit 1 D+zkCLLZ9zVsNpfFNUO5aOIvVoQg+F9g5DEHsA
spider-4 borrow-the-gap 3 BAhj0vFRrw9p4uLM6ouPU//ziyGsr8utHFHrzOUrpueuwYk2
wasp tie-no-knots 5 HzLkVQIbxZsdAaeFVCOBHDITu81QhlZJJWZBOAQh/5qzujWWcBdrxfw
spider-4 tidy-before-dealing 1 EBFKTTsUktiTpJgjAf20FPElsblWOrHRRtppHOvciukdDsuyDFE
spider-2 finish-the-run 3 BunAh/O4ohEW+XAD5zl17QCjRA1u14lBYplX3o3rOrZU1RI
spider-4 finish-the-run 5 AvftvvalQpPaGK/v7rYvNuB5CBJ972ePpKygbUn+giOq8g
spider-2 make-the-gap-pay 1 uOdHUsOhvNhEG/XvPVxRXdDUles
spider-4 empty-a-column 2 AuMR9mOZ0wPGBqajFERenO+P1TNMMvWJQzt+i1iupayG2flyKlvMjHxo/qJ1fDzNKQY
spider-4 higher-card-first 4 Dusc2gY80S7NhgiWKacZUs1TigGK5Zd1/n1NiUs7CYrd
spider-4 share-out-places 1 Ct2QFBS0iby3Ul/1TSvfOlf/6v8HWoC8PywcVdjRsVdp1cSyihM
spider-4 higher-card-first 1 C3Ye6ayApf2s2dBuvvZbEZ1wplXvs08g7lKr9cTniNs
spider-2 make-the-gap-pay 3 NBMHrmpJ4ocxPfa15rOtf1KBZmmnwWRopQ
spider-4 finish-the-run 1 Ae5zy8nkGTGTHZiTCIOaXnHH054PGXjCL08WJedPkvnIIT8PyjZsHFI
spider-4 keep-to-suit 3 BCfTGdwZvIGLd5e8vV0YzYOy9YLr
spider-4 turn-before-joining 5 NsH6DMpTm4UHlbiOhGmDK0Fv3IljK4ubLX9zSzbuQDaFzRE5T+uLh98Q
spider-2 empty-a-column 1 EmYKnmhv3DI+eagEJup8oyoY5Qzx8PbAIQ
spider-4 higher-card-first 1 Tj02tYx770hrv7jrIfxwiTYMEtBxocv4pFxQaaLVsy+KAseiJWyHJjTfopEY
spider-2 turn-before-joining 3 GZOE+vhm+xyp58zKMW6ayL+JqkM2mczbDcU1
spider-2 finish-the-run 1 CMBQdF+sfgIq5fxywZecwTfkqVE9MD8jN2TJbN8bmi907AyBLB7fUQeK
spider-4 count-the-turns 3 0+Hn6TAAXaKBfhiOP+IWtKy/S7BrnOwbNynl
spider-4 count-the-turns 5 CPdo1MOBqCP/8VmhqIefgCA1C4Jg0Qp7Vf04oCDWvGfOtG/pOxey8qouYRkteVGnsgH8EMqF
spider-2 make-the-gap-pay 1 A1vu8+IkvZWPrB5NU0KFWMIJius
spider-4 count-the-turns 3 CmCfISEkYjQPqv2sPIlpLlnzYMRGkaersNlzXKsl
spider-4 turn-before-joining 5 DcMFVNa6E+SElo5ESC60xHyTR3PsUD2jBgLNNxh+R7Z2+Opcq3ASj6l1MRA
spider-4 tidy-before-dealing 1 5RqxvfG4JGpr85M6H/C4p0sQWT6kcGZXe274euPzqL7GZE94sVhHkQ
spider-4 share-out-places 2 RlfvnPHGlVTmMBwiGBH1BopDAU3JnBK0IQmN7tylFJyEnjJL1mmYK1ghkA
spider-4 count-the-turns 4 M446v24hExTAoutJtP5bMMqExyPcwGnIw3GrjwzRXBottzl8Bsyz+JU
spider-4 make-the-gap-pay 1 fg8e0NB1vkIfBA0U0uCxVVPR94u5cznks+M
spider-2 empty-a-column 2 jkJNnhj6xMZcJgn/Ywfr3jEA1CSSVgOze/4
spider-4 count-the-turns 4 CpE6J/4hzfqwcd/HbiWciSljgy5S+j/I88scmpwOgnNOKYNn8It9SBU
spider-2 finish-the-run 1 +nuzDNcQtwkGt8Kf1PkDlpjjOGHOetQDTQ+i
spider-4 higher-card-first 2 AWU0u3lspScwBDAdl3KhtVvcAfDWTyVA8Gxl
spider-4 empty-a-column 4 HsJ19j1FcpVUcM6r3R3VaPzxa8/7nXiy6l55vL8mw6RaFMDSy6fUpClJI3o96Jb4llHfHIcB
spider-4 make-the-gap-pay 1 EuhJdR0xVtoplRQeO+BfBM1dKvJMzNU+6OpmYw
spider-2 borrow-the-gap 2 BK5jsJZN33Q5xgwLMe/38cTsBfPG8OO6erQXILmpneBac+A
spider-2 finish-the-run 4 CxonsYvvpt3P1EQ9MCaTPuheVbrjihj6
spider-4 finish-the-run 1 NAYRTKJXgpfA9otAIyZlJgr6U0Zca8esPnPc3eOZ0me61/0rhmNWjBI
scorpion tie-no-knots 1 DsZIexpkTon8LlK1IFR6odG7XR2VbcYURuD4b9O0QA
spider-2 let-it-wait 3 AfLScO1GglxHOO1pb/yvVaJP1meGkhEcx5Xbbp2d
spider-2 tidy-before-dealing 1 /rtoNXuh5ugNLn8we4+UiHMIWAUKUU/cF/5p
spider-4 finish-the-run 1 Clt0akz5+tedczbi5pEQoRR/CG621K3jBVoCiOGfqNiT2g
spider-4 higher-card-first 3 AYZ4gae7Z1n6HmiDYbQ5bZDWSUJUPbKGbuhdNH6bzpLyZQ
spider-2 empty-a-column 1 ESQ2JK0EHpDWdKAQPxH2mTEaKGX4/0uthMhPtdY1nh274T4RkNg6bwk
spider-4 keep-to-suit 3 rlEVv5ou+NedaV0zkos1qVDyEOK/35dwx6Bz
spider-4 turn-before-joining 5 FZC+OdKoq8jmm4uGfXlSLPeWcNkQ6OLEErMJjxwZqtgqXiAFotAqrT0aWCsPtb3igHrHzHSDKcA
spider-2 finish-the-run 1 A4yrrtTsPNJpgDnFbQqjiRTkc7k0qFpIdNvkkho
spider-4 keep-to-suit 1 A9m4QplOnjfJXCwxO2I/LijwcmTDJLqMcfKFGWLd/s8qR6A
spider-4 turn-before-joining 3 C+Hzh1Vjs8ar4oChJheYnj1HyP/Mpeyptmu6svTGU9ZlqPXcEWDsoyBXNPu0a8g
spider-2 make-the-gap-pay 1 E99uFr+vwl+W/1ioeuqPSoArmmYMMKM
spider-2 finish-the-run 2 2p00FPqK85TsBZanrQtPukfZeJ2Pu7falA7I/ElofJXdDa5YTF4S
spider-4 turn-before-joining 4 CqHIJermu4uYCNCKKk9Yudhim/JEcg0zrDSRdg2c4gud
spider-2 empty-a-column 1 HuhwePZwbHBtNFZnilmoKUGEDMr+xbbZ64oBIQ
spider-4 borrow-the-gap 2 3tUhpSp15J6DKuZVg2qSF1Kxp3d3XW8r
spider-2 finish-the-run 4 wzBnWxMX0ORSzW19ij5VgQUnPf6Rby2Gj3lvw6C6FCIBWGca
spider-2 finish-the-run 1 UUBKoMiiTi15D/gOBNWfnhPQ7n5CLKwVlZ+394nSFqo
spider-4 count-the-turns 3 fFzCuwKipziUYDR/WhWzYhHgXJZAQKo/mlUbOiU
spider-2 turn-before-joining 5 CGL1+NPjUGuigofFkVf6DP3RtODCqQ6BsI/z7FEHpKcVZER7Y0JQ/0g
spider-4 share-out-places 1 BTVp9wzSveHO0QS4UdtMXq5o63LOvQkBwNVQYEJ1nBs
spider-2 turn-before-joining 2 Cb5zLFN9yg+Q/LnVdENlL1kADsDiq14Lqg
wasp save-the-gap 4 exjLQ3sKI1tMah2FhHzTy89btY7Sf09JtvGZCEfyhQ
spider-2 make-the-gap-pay 1 DiJAtmsfAO87v8s9cTPEVyS41DndhYhP9xDB6Szr
wasp tie-no-knots 1 fwH1MRe/9kNaPCIDAeGVKSp15wUZvT/51rms+rIIfjbNAQ
spider-4 turn-before-joining 3 DDvbM+QYmsink+aw1PkQlEflUrWmB57SOq4Eka4C+qDi4CMyXI2uNueK6qPI
spider-4 make-the-gap-pay 1 AwPB7YK39tVxie0c34aER+edf31u6w
spider-2 borrow-the-gap 2 CW/yPyk9RggOC/BY36gfbidSZTFsEjsqkm/kOEi9vR5x5ood3Q
spider-2 higher-card-first 3 +UR+5NR99Wxa1kJUBHptp2KqjaLBhw8Y4mJ3eMDiyOaV
spider-2 make-the-gap-pay 1 YjVOIvPcfdqSFVYRLENUUAZ3RPfKy+DAqA
spider-2 borrow-the-gap 3 dkUTqiIu3RJcZbC8PqGUf9Ev34qiQ2j20BqmC2aJDu02
spider-4 turn-before-joining 5 AsLPEfkOTW5h7qXI36ihbCkg/lPvxDSwB79lrkVOlYGsHb8vaf54uNORCcBvAQg
spider-2 empty-a-column 1 IXWqhqM6gSjAT/FYkhteX5RDrmUtIOYkf1FER3wH52PD0Q
spider-4 higher-card-first 2 4yUBYBus25zZwSCWmln23l6t
spider-4 empty-a-column 4 CBu7jQCuT1mGG4ueH9WbJi/tK2scj6DEvj6VMLMZ82gBwaDhNkzdmfrl3tn10Q
spider-4 tidy-before-dealing 1 pGwd47VI4kSlbvLesJbTdjI+F3O+1DDlyzkjm9BtfY4kPKD+A7+9Ir1WEQ
spider-4 make-the-gap-pay 1 AX1RQbTYHHYFo8Wws6Ak3n8yb7T0Ij1WXGX5GYIcrCBUuAub
how-they-run hidden-cards-first 3 T6gDSmquD28cMLT8fD1xIE+2rSLjhE6W/WC/r0NnxFOEnvR61UU
spider-4 share-out-places 1 BcV96l4IFmvPxfhwc3Lvs+xCC+sH1zPGTphTKqgiaA
spider-4 borrow-the-gap 2 AwyWH7M4+N++D0wOMUtxm4uJdzq67ASdwFWWk87ii/oVog89eEOyQLXl7LJejenBjHKG
spider-4 empty-a-column 4 AQXXUmC+6BwOErv9gMxThp9BN0pMCPik/4YGjSvGMT/uWZgWtZLbd1i/gu0ukQ
spider-4 keep-to-suit 1 HPcNQdtGOCRMjEZ+bUCtXNYWpQZVDTYbpsxiqvoo
spider-4 make-the-gap-pay 2 BfdHxP7YkyZzLxWfN4GMItjzKAx4b0jr
spider-4 borrow-the-gap 4 BoyjSe3C6yiEjqZLk4T8c7HfavtQiy0
spider-4 make-the-gap-pay 1 w49Z10ruXE4sc4jbdI35EFcHA7DmUGqjpZtiow
spider-4 make-the-gap-pay 3 RxwD2CzGuSlQEY2wWymLMh+ihWWZaw
applegate save-the-gap 5 d1N8mQUtMIL+2B87ZglFh0LzXvWBwOmEIT5Mw5MY64VF
spider-4 higher-card-first 1 A4Il8i3gFs/The91qixT0JFxb4h8UkEmJy7tLKM
spider-2 share-out-places 1 BM7Q45VEKl3Dy+Xx96Vv0/YUe1a0FRxcsQt74wA
spider-4 turn-before-joining 3 Beg8WIErP9ngbHEeG3bMT9Wy/o1lu6qiCTJCVjjxHnR+FuuLvM/xMgIqBzIyeHTWbYEN
spider-2 finish-the-run 1 KhfCHGO79mbKqdxAymVzj2YXMdf0DSYAIga46C3uz9uIz5kK
how-they-run stock-comes-last 1 N9BLn6+N4uZpISKAMubbZID8M+4ZvIJOesxvpA
spider-2 turn-before-joining 3 Zj1p8AyQYW6RpQpwefp+aBXzd3WZrfbq
spider-4 keep-to-suit 1 AloJr9oryDBY1J/Kekt7+zxLQyYEUvbVn/gELY5z8Mq/oA
spider-4 empty-a-column 1 VuUj6t3ASiPSpVazlmmvpltWZlECIBOyp3oZFp/Os2bSGosVh75oxxE
spider-4 turn-before-joining 3 And2sh6NNjjwIpBKKk9BBnsn+qzpGMq4SnDl8q6l
spider-2 finish-the-run 1 Bb7MOq5lXp+HecaSAfc40MS814cnwL38B907wKo
spider-2 borrow-the-gap 2 BWBDarfLkEermDGz0ocUbBpRz7OQyoec4hzhgHfbHt0
spider-4 higher-card-first 4 MCEIUMMVT9vrglML6klyY3Ur6nI
spider-2 finish-the-run 1 AiIAofuZbFBWuweJ8MLUzCV0djIJ4xWmGSAAwf8R0g
spider-2 finish-the-run 2 NEvaf5lPJrwAlvcMCGVBom5HtQT6HJOXSagprOI
spider-4 turn-before-joining 3 Do+f/GpYJbz0CLBQE5GjFIqRudJvCULBVbaPYW9jtMsM39g
spider-2 make-the-gap-pay 1 EMv8ly58EX/r6j6VyMjbhoNMies
spider-2 borrow-the-gap 2 iksG72VxUB2R8yEI8ATGJIRCJELUz6Q7WybLa2h2
spider-4 turn-before-joining 4 AztMOHcxzsnxOsoLcN0URuInGZ3nv6MeOh+G4LTvkbzfCMWqtnh6VXZzCRA
spider-2 empty-a-column 1 AbXDizugh4BWth8Bpj11LjtG9qPe/U8oh/mp2hk
spider-4 higher-card-first 2 AwGQO165gwIG+PKe8CW2wEsotX1B58VB46U
wasp save-the-gap 4 rlxkpOOlWt4F+g20nsxe33WcVR2jVlYGZlaC
spider-2 empty-a-column 1 BRUVxjM+x4KTHKkEnPbYZB3wxqzgDdBUhGMcAs5dpN7UuOU2
spider-2 finish-the-run 1 BRZ2i3eDkt2tgMJvMVVFDU5hL/MkzjN/b1xzYKo
spider-4 higher-card-first 3 Am3olDicfj0LL3QQJgYTa07S27I
spider-2 finish-the-run 1 A0nwjRIPgxD7YWMK8sklB4StgevRDays5aWY+g
spider-4 higher-card-first 2 gBwA52avAkiSkgRZRR8Wa696pfC/D+Ow
spider-4 higher-card-first 3 SDAQCVKTmJ2rZYFB0VdmCiWjyazfB+dWptmygP2jm9/EGR0
spider-2 finish-the-run 1 AbnoxBLmY+15Ynm0sBymaWqadlt9YR/r7p23Htj0Ig
spider-2 finish-the-run 2 fJFOGCDhnGvm4o9hDi2qZombZSTY5EZCBZhqH+M1uQVQ2I54ig
spider-4 turn-before-joining 4 Q9mdLaH5ZH/Y0h9IiBqSPm4oLOnjugRGRa7tyDXi4h/I52UOEg4JFEeBb8g
spider-4 share-out-places 1 Ni3Pc8LI/o3qIaKTYlpxExEmaw
spider-4 higher-card-first 3 /L68kfA/MnOTkaAlIMsTGkZ2s4AYrsbXfmMFCi4pjnpgdifV
spider-4 turn-before-joining 5 tF/G9cfskLLImdjgRUKkjaQiwzWmV54bDSOaa8KULF0
spider-2 empty-a-column 1 BZU93C6D/KI1FoapdWBKqX2Ilgn0X1/NntuedFyOym6Pa8psy5QUawmyXME
spider-4 count-the-turns 2 AliESjNoXuCcAsEtY1uxihw2zNdJT+25Dr51MuyfA5luXQ
wasp save-the-gap 4 jo63ft9jqoD16J3c9hseBlR2Tlzp97hQvEONuW5IhB9AwQ
spider-2 turn-before-dealing 1 CAr+PbfQPtAiCFKV3AVmV5/7CD+UojcJzYWumA
wasp tie-no-knots 1 C6W2BoZ5NW/P4xgwRFOE2kiGYNvX2LE0LHbC
spider-4 count-the-turns 3 Y9Osbsuvu/CXwicar+RMHHrOlk9kf4tH96U
spider-2 make-the-gap-pay 1 AUbOjdEO6b53FsKvuWzozEy98ATCaw
spider-2 finish-the-run 2 FaFiM5sHIJWY7tsX+TxG0LGw9sWdnWP/EYlvdBYa+lhkYxTv2HNyKXOJjoI
spider-4 empty-a-column 4 Ah9UuFjJN1WmpI4VB9EF6fd7dKWpDz4AiQD88OU3A9aUEtlB4w5MbWnWRPa0TOJKaSfKZT0xEijZcMhB
spider-2 finish-the-run 1 N5mX7z3bbwfR/8NUk+U5aumPJo5YKwOCd4qr9GFpS6lk8Bo
spider-2 finish-the-run 3 dPRDrM3tcAIa8vJg5g7Rq8dfUvUCC08EHtC6jSma
spider-4 higher-card-first 5 ATryn3Xf0G/Jk856YHY5Aqw8E6UuswFXiw67qZOcmrKEGtNMam0HMDxZF9+Q
spider-2 finish-the-run 1 KNPbuEPgGgAmIhJkBkM+IOb91Yj30gGBgxmaEZla
spider-4 higher-card-first 1 CT5wJ9CrDxOczO8z9TjGRIdzx/lQJr0w3S3o
spider-4 higher-card-first 3 El4SvezpXB0j8mSEA3MNDkzLHckXSludylhf/TzihM0TllQTP96ymy4Rr25zWfhKADGuI7zA
spider-2 finish-the-run 1 BvPthSwBeR7ryci/eB116+NRqW0EyUO0Yj9a
spider-2 finish-the-run 1 Hs6a7KOc3rukjdhsWWbcwL5zMIJ0U1sFMyNwECjp8AqOczl0kZI
spider-4 higher-card-first 3 Aco/Nqr2OQff03fcnzxodDWSuLoGz9rjXFwf7MS5jESCnZU
spider-2 empty-a-column 1 H9WiBrrfNCBbJgmZPGiihCL+115mqczaNelaW2z3n8yVCxE
spider-2 empty-a-column 3 AUxdVnEJRSxQApi+dxS8iu9ImBhOyhzG3I84mS2gJ2Cm
spider-4 turn-before-dealing 5 BCK6O0q/eyVR8du/jRnulcLaXzTfPvBL2FAWtF28UtGQIvDg2A
spider-4 borrow-the-gap 1 EbfM0a7vogR8nBNV57s6dX4+TLp0OSFuF30XgS2j
spider-4 finish-the-run 1 FpuoeC99mPRl3YM8RD0CsnKYnVGFl6q6LbnBoqam2xUIRio5w5Sm0g
spider-4 count-the-turns 3 AXCOw/h6+b/Stl94olCBRfoiHICy
spider-4 make-the-gap-pay 1 BW1niqOSaeh0v//eWC6RXPiPhp/aa8b/CuF13QBE2w
spider-2 finish-the-run 2 B1Am+cyos/e1GaBMTRbyTw6nyzbFd/AxJqI
spider-4 share-out-places 4 G7tWEbYdIKJI5F7jYPghgDuJWqy9/qoKSgCEaD8dMVKGAnZRjvumLH1nb8KdkSrDvWoI
spider-2 empty-a-column 1 GCKjPQWaYys3SdU5v9Y5KLehOM4dm/oh
scorpion save-the-gap 1 A7veggLhTV5u2brI2EOsjcdM7wTaYbttCw3M8sI
spider-2 count-the-turns 3 AV/H7UKFnxq1TOlrL1TJHa0+slGYfzmDaDzi
spider-4 borrow-the-gap 1 CjTVFpz6KeBCdmwRFpRUuhgtbC0RnssDrp8phFBwUwOTGw
spider-4 count-the-turns 3 ATYAiTHZdffkwb7GEIwo0jQLaCEvvd1H95fIc4v70Rlm3Q
spider-4 empty-a-column 5 3IarxdjxA/QE3jlHgZyB4G5UpoGao0LMlkYdcLAKnfHU/ROZ
spider-4 empty-a-column 1 sxsNtgLKHOJsgV9zTch2xeNHp13ZkBnFt5hspcbZjTSE75o5zBk
spider-4 tidy-before-dealing 1 RU3sThAWXxBOkk/WVKogwgJ7eIQCGVcXMe3iITzLz+nreNlZRg7FnuKJkQ
spider-2 borrow-the-gap 3 At8n8AU7lT8xulsA5VHYE8/FF0PtTIWddszLBIo4YbCfruzJyh0
spider-2 empty-a-column 1 At5uDbdqqCj3bC/sGXViuobT7/hJMAswS9pQyUFZnWBND6pSeZE
scorpion tie-no-knots 1 BSQDlEFF4lirLabfgMwwHfyyIISXYUdS7GZiSk1I/7iJw4Q8boPbfA
spider-4 share-out-places 3 F2vxpLRP/iFyLaGaHztttR/UKutKpd/inEuB+Hbo0Q7aKZwAnV43jo7oexU
spider-4 empty-a-column 1 OmWauXnmSPjWdHLDArO30mEPw15kVEvEx+ggveClBdtZWQ
spider-4 count-the-turns 3 BlselQWdTXirPxVrFzE9Zsffis2YrkXu5qAvOm5d8uXd
spider-4 turn-before-joining 5 Q71taOhI0DRa9dQL4mYQrnqyFsZdhlrYh13Z59Hmco2OhZ3d
spider-4 keep-to-suit 1 VuwEgAtZxo0KgUpltn0EidRsOFTgj4T8HUD4UdgGoI0b
spider-2 finish-the-run 3 BQQt/SrvHL40LyPGVdpzjb2HUClGptQd7Kg+nP8a
spider-4 turn-before-joining 5 A6RB3XJdajvkENStbgzpGxcn1pBI3KdNykRrixjU6nwd9Lm0TihFxlU
spider-2 empty-a-column 1 m+r0LSmKcQ6+Lsm9OCbHLNJLh0A7pO/K1sKCv9yJwWXd6EJm
spider-4 borrow-the-gap 3 VvLKKpZJ9Qugvl/CIOKCci2dwTQISvJJY+Co//TkPu8ZMRnmxuNw/bFcTMCW
spider-4 turn-before-joining 5 AQWXgCMj0B1af9FkdYxmns+6gZ99GLG0LIsWpN6FgJXt7gbd
spider-2 finish-the-run 1 LOZNHp4ncYPmekhApSTk8gH4ZhNndL/ArwQ+0f8pKjki
wasp save-the-gap 1 NWta9YLSZhxy8Iuc55N2N8tcXBhdRUu8r3N07hfWd0I
spider-4 count-the-turns 3 BYguvdFCJ/aNz83HCtqtgI88wzVO8bGsWyJo5rQ4gYVqmZtvZi+tog7nkUON
spider-4 share-out-places 1 Tu1T2sIvOhwN/sqtXWuZkJYh6KE+DQc6nFDi2ozF9Phb
spider-2 finish-the-run 3 AXTOGdLLYH03TJdIrOo4VJKQgg39ABu/nrutc4Dpk6dKr+w4xIz3RxuS
spider-4 count-the-turns 5 AhcaZW8KwarMMAljT+aja2nQQQCVsg
spider-4 share-out-places 1 bQxzuNiZaVskQjgcEG55RDyhqw
spider-4 borrow-the-gap 3 srlnsfygtd7mqOIS02WKfoAL56UhRYIojeBgher5N7xMjq2g2nUfY6oQR5y0ggLM+AF5xg
how-they-run joins-can-wait 5 K98YxFEHxXl8HagwPrGlDgKCPgOLMq62cymUgVJ4lA
spider-2 finish-the-run 1 E/ZU5THgUX6MvRbMVt0N20eMwWzsxYkj6ikWr36z4g
spider-2 finish-the-run 2 d7N9kcZHNu4BjIxvmgaOjd3X2tkc/4/jpWGtMmAWFFta
spider-4 share-out-places 4 BOYGtYg7l6yIt3Y+qc9bZKe5IaXNy9wRYnHHbfG3ijWllasvKd18mgEyToyBrfyFySDuwA
spider-4 empty-a-column 1 BZRDZVRsQ1rRO6XZfaTX7OmXlxdkw79PqS3q/kXXAinCCpbkJ3dqwdaxEkHJqck
spider-4 keep-to-suit 3 BgjugMCCsfVbjIEF6AwRVkuitxlvuNTuf2Pzow
spider-4 count-the-turns 5 Vk5+T/DTmDb/lfFy7eBgyK4G8B/IOWclCmEW8UYeagUnmzCd
spider-2 empty-a-column 1 AcpxInO3Kd5bmYkIJXgfLOSfBWfENQ08of5b865ZbiTiyxk
spider-4 tidy-before-dealing 1 CsCRy7wpRX0jcXbRa8LVzrGSZmvlFZ8YxfzLBOAKPJ5iPfwf0yYRNXKR
spider-4 higher-card-first 3 BvjEwEF8Gbc9FJJhmqgs8M+msg
spider-2 empty-a-column 1 Hz3bbkBKKY3MysAfKP2kBNz3K+MZVZtPvYoPb4d9Dtcw0Q
spider-2 borrow-the-gap 2 Rz6zEkDFgvJAoIRZ+NAOoDl4n3FMnPQzzSSTUArKSng
spider-2 empty-a-column 4 BvEcWTHAwDR37tiXzMOfK4NAw3R+vNCFrx33NKZcikX7wjTx0VE
spider-2 empty-a-column 1 Wjr7HSZNsCsNrcBBu4dlgHEGbgWiutgNt295N7kGmQ
spider-4 higher-card-first 2 JxLBnC6js/0TBqJoqQ5tJ9qE7v4r5Dtl+uNpWggrfCy4PIbdOmRV
spider-4 count-the-turns 4 v/gpawNsncDzBtDNxuZOAqH///VK4VrarfALaEnk3Q
spider-2 empty-a-column 1 BgpBuf6H7TuHUTkwYQkC++dUhduUNqaner6qmhvhB97XsIl6w90roQJaORE
spider-4 empty-a-column 1 6GLF3H0bOAo9DsL4bBcBC6pWcBddq1NGnRHCfgOdT0WLeu2z4Tqsd8Yh0Q
spider-4 higher-card-first 3 BN2GiMvk1XLbYwMRoeR/3cJdzPSLiEy5Gpx2xZvGxlsfzzTMKigKHpxHX04DDQ
spider-4 finish-the-run 1 i6M0JM2HmsYbcOoysvleK0dVNDn14jCi4IPQ3f78NUWJuLJ10905+96cvOVK
spider-4 count-the-turns 3 GAjm+2XZFcqgoGCSoPy4BPEE9BrNkmpKjkHhenVFbeZV4JUU2Z2uFWzl4RYN
spider-4 turn-before-joining 5 ATIFsVefro/NYm9wZYrScjplWOCxBqOAy8ja+4KliRUGV4GDq/KWfL8VAUV7DDDDPNpI
spider-2 empty-a-column 1 A5S80QhPVfzTqTzPIMfMKuSMFDb5omGv4tjslM9gughDf7aw1LWJ
spider-4 count-the-turns 2 lq+qOXOKESZQIvfdgfEfShT0p+0
spider-4 turn-before-joining 4 Qr5OogNKcXZWJB+Xc8ktw3syGE2HaBPX1+HRrXhaJ3UdFG3/o8ZQwYLW9QCtla5igk6A
spider-2 empty-a-column 1 OicxCKQXendqtCN2oMYnE1CHRmmnPavi2APg2iyp
spider-4 higher-card-first 3 A6ZTP1dbHHdpTwB3RMaPYHWTrWiA14fl+7nn2GU
spider-2 turn-before-joining 5 BESvP0/qpxKCxgm416fm31OgzhBlHjqU75nnoxeNh2j5cPWLojJ6viC1shimvqyA
spider-4 empty-a-column 1 gObAgCzZqIxHfpCQ7VO8H3D1oxyGCrPNrab9Vf9h
spider-2 finish-the-run 2 DRZAiOppPFgMo/3UgLmAWjjzya1GNMSJiL/dTQmi
spider-4 turn-before-joining 4 BwZ4uM9zyMdBp0m/ciy2ZxxIZJ3xOPZreFOXbDGhrvBy2A
spider-2 finish-the-run 1 bUlE6xqxdjKfDKYHLJpNREwdEUPmsLpLYg
spider-2 finish-the-run 2 Cs4sD66Pz0Srrf16bdNmMSViMmHU3KLGscHgFiNa
spider-4 turn-before-joining 4 PLo307IHccIkMPNmzso+DpFbz8KDq/pnzm7VD1T5A0EYnQ
spider-4 share-out-places 1 KteVDwZGz9EHWTa75kUDJFNrnxaaiqJAwTE54w
spider-2 make-the-gap-pay 2 RtrzCbsNBaYK1dXDYmlCjVTW2iItUxPKGyU
spider-2 count-the-turns 4 AR7BqdqNRvg8F3OfzUgECfvAURfjdpB6pQ
spider-2 tidy-before-dealing 1 gj4AaV/lW+f99ZlOV9OAz0Syo2h1gHaq8CM/m15x
applegate stock-comes-last 1 Dq+k210upTX09OsFXGPZaJJQEkAadGZKqXNIkAg
scorpion hidden-cards-first 3 D30M0B3ETAYliMEPagABssOVd4DcARZ5xgg3xluWOBK/ykE
spider-2 empty-a-column 1 IGUYW6ohtZinpikQ+tymwQ7tyutHKlJqyNzD+Pni3/weAtE
spider-2 finish-the-run 2 nZhHuLiyk6tZnFekUMMZxTp3/5vd5+iGPvhsDU8fAx+0V2I
spider-4 turn-before-joining 5 O3XHFFDn5XzV3xgWzty7OfhXlW3AyimVWgAU8JKRDcBnYFMQt83WzhYeyDmq0/QrVQg
spider-2 finish-the-run 1 CBu3wWAagscpaq+3IVeI4MJceAMPaiB7H0gfPIhVP4u3uBo
spider-2 let-it-wait 2 in0E+o2wCN7eGBQdvwVDTvKt
spider-4 higher-card-first 3 ArgmxnI8e77cRb269owTClpV7Q
spider-4 share-out-places 1 puIhajqvm043AKglRRXMAaoNUe+JqksO/nIpHQoV6tpg
spider-2 make-the-gap-pay 2 BczZtD8vLxcO1xEOfAHSJ3sFpZ/hAxLkGr/4hixF4FPGUFnV
spider-4 turn-before-joining 4 DD/D5JWh1vtvPULZYNsfaQsT0r4ym9EGNfuUYb/b4DcWHdtSuZEhFI8oQ/OiFNA
spider-4 empty-a-column 1 u3wFTaFTi20UPk79h1QgenwYDuk
spider-2 finish-the-run 3 BYHZ016TZymH9X0X8zeD2VfUamr/GV1VRF8h177zrgLBNVrpYLKa
spider-4 turn-before-joining 5 EJ8yFdEfcrajgfCoPpB7StbUbCqGhFDQ7WCCOHPf+16GMWXruaVzYo2Sd1U
spider-4 finish-the-run 1 Fp3Z/KeBC+xuCYY4b9fsf9/JAbhQTwvgQVQSeJ/CJlPTKXz1/Vo
spider-4 share-out-places 3 MNJ1mhkNAmrfQuplezea5BYPEz2oLaetvIFMCtkL5u5HDcUBA1vtPKz4kA
spider-4 higher-card-first 5 Fa3WHSw4MP9bq+KMnTtk9D5HbUJw6FMZ8WLxxpAaKg1ZVJg/W71cSRU
spider-2 empty-a-column 1 hBorgfjHosv4/Mp2R4euMzP3QB8vO/ScdVg6n24+Q6IGIoRJIY4iiQ
spider-4 count-the-turns 2 CIc/zljhyBv4+JtxY4Q0mKhnZIudItqZr1x0qZpl
scorpion tie-no-knots 4 GrZJdbklhACMqeJYfIXfb/kugrjxcfz2jrjXtcVDq+0YMgSe7QY
spider-4 keep-to-suit 1 A6KFIdfaIqz8ISt4OwMR71jYDysML2eYu+oo
spider-4 empty-a-column 3 T+RrNlOvdd07RicvK/nv/y8+eIhvc6pDaLyl5i9Qd3p8egyMcck4PE5lCsBxyQ
spider-4 turn-before-joining 5 AQ6TRU8p0wpkhn9G5vyk+3W3fVw2VebIrz+lgTDDy/JBEH02bB4x9EsZBjQ8YtDygZErA7bk2yky6oA
spider-4 share-out-places 1 QvmeWQR+TUs+qrjxcsjvQVC9Bl90c6oioyhAmrNV2w
spider-4 share-out-places 3 AbD17SjToosep/eBLifiuHj7C4N/YFSYqC44qL1ZRxrb
applegate save-the-gap 5 AtP6f4GkLOH79FCm/bQbO71mWiCvVeeavjOLJJZtrIdw7/Wpn9PEhNuuMYU
spider-4 keep-to-suit 1 PEQfXDJZrCtkNIG3vG6N6HNGZ34A9t/P0RKsWUC1g82Htp2g
spider-4 finish-the-run 1 AviVN3GkwXcUbwAAHbhxEq0JnvD9FpMSjO3ReerHR4dTUB3e6u0S
spider-4 make-the-gap-pay 3 Ab6Krqh2v241mjCjMmY52DVZyCjQSJP6MHbMgJjtokxd
spider-4 tidy-before-dealing 1 AjokTTTPHr6xNJARHrGKo9UjeOk
spider-4 make-the-gap-pay 2 z/zhaiJPKTapcOBM+VDIPhA5eRFr
spider-4 count-the-turns 4 A8+iV/ylv4+HEjCG0TiwRfhTMvqcrQ
spider-2 empty-a-column 1 117Icgm0oKLK64ulop2RmZRnVgnFGoS7fz+XM2AkSt0gy4cGwziEYg6Xa0Zo0Q
spider-4 higher-card-first 1 Aj9sDCmVSux0JyXOIZz4O1e7ehpgsCzFguuOn7vdITaVDzVEkiWb
applegate save-the-gap 3 BLgaAmhrgJT6opTuzMsiu1SLP4CFTMpxyHgWUJHL0yIOlZOmxQ
spider-4 make-the-gap-pay 1 M20faQWBCWaLFj2ZgAkDqIwRayWF6w
spider-2 finish-the-run 2 Cz7NeHBqlYATDbEe4DYgluP9sIx0rF49ksFzKNdY6g
spider-4 borrow-the-gap 4 6J8iAR7yReDR/4vZma50Pf/Jc9fvpe5qcuN31y+n1XaXEeLIX30LqT/lfb3Dx43ayVWkhg
spider-4 empty-a-column 1 BkP2bfwVRd5TnVRVoxCfg4A8n1ZH2pYC159ZSGE
spider-4 finish-the-run 2 OavorXuj/avUBbChTSN9KjJoZQ//1/c+G7pZK3zLnGC5i2/P4AwtbvaFU4kfxsVWGcI
spider-2 turn-before-joining 4 FEJt0KerWz+b/1ZykJGCTjmPIt0wSClUFTBVqZxL59JrV26QVQ
spider-2 borrow-the-gap 1 VNCUvLTa6p/fA3Irg7qraZTJ6DX8+Blo
spider-4 share-out-places 3 F+l9dovuXsgQF09GKulE8YAxMvJM4ufdDfpEC6NEqps
spider-4 count-the-turns 5 B0aRJOH8DYHTp+gCJTZ7WOW0LVCv
spider-4 make-the-gap-pay 1 tGUl7mHga1dKeS9duHKMP/prORqr
spider-4 empty-a-column 1 L3+dvzR8YTq8M2cw3TKIGZC7EzWi3foHcHjd7Kp5fW1aMyrpcTDaZ1E
spider-4 share-out-places 3 DNOFL/+R0WbE9KWxt6vUNb41nmwG3XUvZ4OoMMRKt8Td
spider-2 make-the-gap-pay 1 FG81Vt7uoD+KjGygtxniEOrzrPOPCKWr1k2rtY6kMw
applegate stock-comes-last 1 AfojQ+KeR70pShZ4+rB8bhnKTDj1gmpzSJAD
spider-4 make-the-gap-pay 3 AUBZDEZDbPthAcHALVWM+Iqlwfj0s+GX0+Qd1IgfQAehSSA
spider-2 empty-a-column 1 E2bvQzJ7fnb9jQuebYSl2y6JnazpyDYRDEoBVB+YVl0ZOyLhm0a5Elk
spider-4 empty-a-column 1 hpkHliFFPGdBw2EccYboJVgR4+7hkSoFPuB42QXujyaNPOql2Q
spider-4 make-the-gap-pay 3 DO9YKQbog3aBx/aQ1EWiusy9flENFvi4lpS4IjrBU4zJXQ
spider-4 finish-the-run 1 Ni1h77gdKK60GY05JBpFAFd1lGvvlQjiQnv19xkzT1FzmRva
scorpion tie-no-knots 1 ATJlLO4rfsmk1uCpiDnN+8+tdqH/TtC+66BUki3LmkE
spider-2 finish-the-run 3 A61daiSgl843FMlMZgN3GIr+h1IZcThHaHISjzWp9SI
spider-4 finish-the-run 1 cHaDgEkoU5wFWDINoncGI20+XA2bM+Alt4Vy
spider-4 share-out-places 2 Bz3qmH0K0KEqnmPW1eVNwr1Y/DdrlTtRzPAT+YgeqPwNW1muAANJlG170b/usXQjdwA
spider-4 higher-card-first 3 GQFq/9aynfwOMhDPTDkelHlTjp6gZoIaK8gHbGgcYVasog
spider-2 empty-a-column 1 SSD7UCmGmtEAtxPtiUbZ9XWYVkL35YkM8+jj/3B/E5saEezR
wasp save-the-gap 1 IfgY48wPYCx9cRZ2YkgpOWJMOhU8Ug
spider-4 borrow-the-gap 3 LpDaBcYjM47sSMExNDkMUANy/DNVEe6rZDBXGkHJbbPg
spider-4 borrow-the-gap 1 fc1gOLDH/1Ni5VZCicxg5ihvvek+Mms
spider-2 finish-the-run 2 MdNqhbt6H9p8rxITnNcgxuYHya7Q+ehbuDZDHxwDolqpjgTtUUo
spider-2 count-the-turns 5 F+wkODTOC16jU8okWzNTJXqwlTQ5nHHRag
spider-4 make-the-gap-pay 1 A46YlKCVeiXoy/brkMxaH6UC0fF/5oBKcOJNdKM
spider-2 empty-a-column 3 VsbeX1xpyeVu8PcrpsopTt2oGODs+mT6aDHuJNCZ
spider-2 turn-before-joining 5 GmXasnsNR4ZYERR8vyo917QGwRv0JDHCYr/LZzH0G6T23KN9y18XBRHQ
spider-4 keep-to-suit 1 NNodG/1R8EUAkrTU2U7OauggoaOr
spider-2 borrow-the-gap 2 AzOrSuj4OGR8+Qq3w9ZycRQsZT9+lhqSeHwHgMCSNl5qZOwmJg
spider-4 higher-card-first 4 GMJj4HfdTXxHzgAcyP+Q08dJ3jxr
spider-2 make-the-gap-pay 1 FVhchLJhKYtPFP05YIBptK6A8jGPunyC/i/r
spider-4 higher-card-first 2 Azo2o7uW5/sx+gJ2X74Lp7jRmrSL+5TSzf9l
spider-4 count-the-turns 3 Eh/ViQS6IVMhFXIJ0OqWs2g/GI6IqFK2AujrRW4fbYoWl50
spider-2 finish-the-run 1 Aw0gxntwiC+thfC14NJFAcfBvTCsLvklzg+EwhwsvR+jVYyRG9I
spider-4 finish-the-run 2 ASvAe6bQgvCLgXVbtomZbrgEsaVauTOcZkFRnjrd90CTpRTtH1tzDlYKoIXrpTGC
spider-2 empty-a-column 4 KPDziQdNhdeE9n0D6Wcv5vQbUNeJU5g9iGfFG+/CTOch
spider-2 finish-the-run 1 ca8OT20jm/U0QwM6Qzd9HEAoJ65uGUV63IFa+g
spider-2 finish-the-run 3 hpewo98sc2tfZCMZooa538trLfdwv6YApCtDXxF8qA2PMg
spider-4 higher-card-first 5 m7LTfx4Gfb/Omk4oE8im4jxTnqJ39EyVoI/3W6VZHnYswOIKMBg
spider-4 borrow-the-gap 1 FRBckLZql4waJrejMjZwrGpdWmjLOQH8QEmtadWOwyA
spider-4 make-the-gap-pay 2 AVBLMfkSKhEFL1wAsf4K7HRCAQ64TRLN6w
spider-4 empty-a-column 4 Aj4jcuhokkmf5EQCBo23zK+yqMLiK/iyouja6aVUSqskdV5mo155ySh2s6vUzQny+X5qHVoBwQ
spider-4 finish-the-run 1 D8HaAmeGnywDiugS/GX2a6o+MqyUHGDwsKIZcRetg/IvYO1YsT3p4jma
spider-4 keep-to-suit 1 DiKLRBuiR0zTpvAJ0IyOZ7QH3p0Mtl73+wiU/7cxZ9W2ckKLuTJnfVg
spider-2 borrow-the-gap 3 BVW8VzsZFzWm73uioByiwvI8MxivTmU
spider-4 share-out-places 1 IFZ0sNrXYE8AsJWQZFvVh9IPHIEa/iGMaifb+yoj
how-they-run stock-comes-last 1 CFQcHNEwePmcABy6TMAZ1aIA+n090sFNHqUk
spider-4 turn-before-joining 3 Ae6KFZs8oJJctFOhTaxZggrqAJ4LknFtaVHZKGBIc3G2fwrg4dcsr0fckA
spider-2 empty-a-column 1 IFpRczp05FfuWSN/iPLHpRrY2eNwn6nphX6scQuzakoRG8+dZg
wasp tie-no-knots 1 C0L5n+SSFxiDD6t+/5lCp99Ws70/lGG+FsxrxIYAHJtVPkOL8V38
spider-4 count-the-turns 3 A6zpYCyZPdcF9/Rmzp0fK1JR0C2YLQ
spider-2 borrow-the-gap 1 9pcunk4W54wcp8jO0oysIz4JuH3wAamj
scorpion tie-no-knots 1 F1tqLFATW+oBX/R0gRZq3RvbB4vAMxqu4WVmVeUR7ovfPZsJLXivfA
spider-4 turn-before-joining 3 BprYd6oJ/FJJOLhfQ15EW4vstNXCRZ1yPZxD9iDPwHR3I1ASqcB+CHyuqv06+osaxA0106YN4cA
spider-2 borrow-the-gap 1 BRN5HXuT+vkJpLRUs9bHqJXlGHNk/o3dA7Eo
spider-2 finish-the-run 2 MfG0HBy0PTTLpR1GQmyWW7VaBNOHaX8rIjfCGzXhKXgPjpfIZCTK
scorpion tie-no-knots 4 AQQ2uQJ7Ds9hLVYDSmA69fybNcNHS4tY26I0eGhV6k8RPeDHi1wB
spider-4 make-the-gap-pay 1 AWJIfa7UIN6CO1dirkoCwVWd0afF9RnUQ2VzcnrbKIDj
spider-2 finish-the-run 2 A8yAlt1NGQUtVrGP81sPT8DFyVghRxh1p2ZDkvo
spider-2 finish-the-run 4 PVe3JiqP1tmW74DKfHunmemo5DBdpOYo4f8b6fcEBCcS
spider-4 make-the-gap-pay 1 IcLXr8Z8w+PpVo/jAvQP+9dtFmcRuBC6mZNj
spider-2 finish-the-run 2 AhvMPnTvtVQ6wwNshfcza5blW30sM/49la0EoIEy
spider-4 borrow-the-gap 4 Q55gS6tfJvnp10Lr9jvzNdtuZGW6SMEOZg/qOaaZ9pT5h/FkgHwgbivQ
spider-2 empty-a-column 1 H7DVzXYNXN3Hla0A9SzYZoF51PWLJwRVqWXcqSqaZGfZ
spider-2 finish-the-run 1 BD1QZbw7EuKDvT7MkV3M8LPe2uSy7eGHEjHN+lArg2gXjy9S
spider-2 borrow-the-gap 3 CaDNow16PJunt+rxdPNEoKuE7On5Bo4UBC7QqLukHzoUfi0
spider-2 keep-to-suit 1 Co5j09godl9cCmuFYToNsDQQ7y26JagM2Yr3I5bg
wasp tie-no-knots 1 xZ33+hq/aT0bjH7P0guz9T7GJ+4YpnV81T23NBNnt2iao/fC/Q
spider-2 make-the-gap-pay 3 BFj0pJUXO70Fka8j2+mttCNiKmEOlXXB7O8t
spider-4 empty-a-column 1 MfJNJsnAUXYkeAwdNpl92e9nlR1BWUWh8856PNFGbI3QQHAZ
spider-4 empty-a-column 1 0C7DrHzO4QwXXsfobP4ymavrnX/+tuW4Ln02V4RSu4hXOZ9/l6JZ
spider-4 higher-card-first 3 E8l+GGfLy+ijgjzagpUAuCYejD8ueTeO/YhAVI0OrWO7wgk0iTmZnBcN
spider-2 empty-a-column 1 FEYLipq8lUvw2lzT6YTtiDzxrUsUW8xVpLKkxK3mVyCp
spider-4 higher-card-first 2 ARAaSbH9sFP9bbQPYnUNVRG1ETXqJvf5A7mm0qU
spider-4 higher-card-first 4 Vh6LqnBN8tDVljMbrEjr+2K31Fnet47wg9BYClX3AetFwV42+UC+rz9eec0
spider-4 borrow-the-gap 1 AjVmKsAbwo03B7PxOQ+XSu8sGa4xRUTS/nQsTSitNps
spider-4 count-the-turns 2 AbYwfwr4cUt7Ar/3QbBc94ot
scorpion hidden-cards-first 4 QDJSrsai0PgYTVrkdJ+7mZqtUb/9+annwaxHVO/HQ+doOkta8zLzdwE
spider-2 empty-a-column 1 JhGhW9Kjh+XR0dSNGDesQWMYJ3vAttGL3ItQK3aLK3PNnpk
spider-2 finish-the-run 2 IdXeDv/i2fwIq7uSkZQqunmD4eFUMDkG2VkAk6BzY8HahjfZ++nP0g
spider-2 finish-the-run 4 iOg1IoEK0z3zD2WWAeLie+89pAx1H02Xm/A9h3Bk0lwrj9o
spider-4 higher-card-first 1 GGNwpSu4VU9k+qxUTVxCMVsNbHkS5JDUbGM
spider-2 finish-the-run 2 GXaDr0KUzPFDnRnfbn4+g56nmCGSZbZlafzMClbw89k6tmpHJuI
spider-4 higher-card-first 4 Bc2TMmColpNHHMJKNQ0NkojG0eZ5CiIYTiZNFVcDhAbd
spider-2 make-the-gap-pay 1 H+m69Zcyzq8Lz0iPV3jyqOyqm59GQwP/XuC1Gw
spider-4 higher-card-first 2 CAmeiszk2Vm+14yKGt4pBBTOJ/RFAl9s5WU
spider-2 turn-before-joining 4 O6t/DwvmW98MwDg5xszXH83zz8kIoSJgPEGAcQbDjc1GLQ
spider-4 make-the-gap-pay 1 BrQutj8qs/Dtr6nAlfxqrCYqj7Ouk+s
spider-4 empty-a-column 3 DjkJYip6LTEPyqf8RmGbPxIlI/v9CWxEjTTUET9yF/2zvYTtnJ80GrH+HyWVkg1NiSvcbYEOgQ
spider-2 count-the-turns 5 AnjtwD8au2dOoYNCrvDoGPmlIa1i2RVcZQ
spider-2 empty-a-column 1 FBK8Y14UDWJTvIHDwe4/m+BE4Jvz/rtg9o52
wasp save-the-gap 2 FsD2vaOWfXE9vnEPDv2j2FoTsU3k91Gj+mxQLq2u56qdRg
spider-4 count-the-turns 4 ipEhymIHA6JN3i4bDEfcZ5cAAqRn/4+NaGZYk/yBPB+i
spider-2 finish-the-run 1 7Xlk5bkB89E22F1cwUWR7MlKfVhPJDQmtTNuMhxCzOI
spider-4 higher-card-first 2 eHXdQ4FjsGsnsCbXDOexjAqZCmk7237yFjzvZQ
spider-4 turn-before-joining 4 ATHI9wayR2t2qOg+uGVNcl/lVWp8/URooOiwUZXqVLDJ9W14GA
spider-2 make-the-gap-pay 1 H2fBQukIJIUBQNFdlP5YTJ/rjKaWdCIVaTYg
spider-4 finish-the-run 2 PPDPlMS/WBnWxc8mYCn3xjEpJNNPtMnk6g
spider-2 empty-a-column 5 DqEnRUvbqDMq5r0ISDx6ftf+6PyMW9NspFSCoEbOzBaw3JpU0Q
spider-4 empty-a-column 1 Bo+lq+T6y0fKIv6C449lieOVzApTD0XWoSxHFkp8mgOjCdTFm54BEePFI0oHKJ/J
spider-2 finish-the-run 2 BhqgXbXeZwxWPIfSuuNnqz3bXbjk3oiVps8hEjI
spider-2 borrow-the-gap 4 FGBzMje92ButGfZmb71iOudL1Kj/tN+yQ51Awk3l
spider-2 borrow-the-gap 1 BS/kiyEv8+ZuClGbpwN5j0JF8QxrXB1wfE9BvgA
spider-2 finish-the-run 3 AqwW0qe52WO/Dl6m5BYedSdm6xIS0gtbfT3fN+7JPD+S
spider-4 share-out-places 5 eC5RdTOBRkI3jdrFjec34SI5+xyO94nZBYbw1VEPlTl+9M/WT6LV
spider-2 empty-a-column 1 CnayqUqLqyFHvcKq4vzUDZe3s8xd5ZRLiVqQhaz9wVUh
spider-4 count-the-turns 2 42GSy5U+v3dpCURgT3BCcr2k9q0
spider-2 share-out-places 4 g4Y2+Xz/AM1kD6D5n9iBenGAgtDj8jzJ73JPyK4PF2ytq1g
spider-4 make-the-gap-pay 1 XWIQH5c6U1x+mISnGkKPrR4L1W4SZKgXF0jTSqyMR9ITWw
scorpion hidden-cards-first 1 U59sQbURyilEqygNX2+zsn2diFxeCWUoat1V212amDw
wasp save-the-gap 3 CiilDOcieiCLZfweXq4HQ1v8/q7ViDNyVF1GaxjR/kU
spider-2 finish-the-run 1 AhMVM4MgVI5Vekp6Oan7thQOd5x5eKYX+lyOB9cr1kY5WBLa
spider-2 make-the-gap-pay 3 Ipd/hWY5ccJSu3KsbWwkB3EnzKLZA7U
spider-4 turn-before-joining 5 iWMgiSg4ExSs5jia53bOMfJAdkRXVdm9jOWq
spider-2 empty-a-column 1 AganrQxO2z0F6wr2H1UUhBbZJW2iOLBfQdZbPD6tJKS7M6yR
spider-2 let-it-wait 3 B7QRqxD8VIQpLZVI59DPa50iDvezpQ
spider-4 higher-card-first 5 FGNhFqAWAGHeeMODR1D9KZYn4dOpFf8MlIaLzqNvhcpv3Q
spider-2 empty-a-column 1 rdetXWG4WBWeXKN3rVwbgXdT2GWlw0DulJep0qC0aQ
spider-4 higher-card-first 1 Axypmn/NoxRtNrLUtIScZCexBtsuYVE6UslEYGzacdlh3g4+70wfKLsY
spider-4 borrow-the-gap 3 DTwiSRLbpbm+oC+RvRx3RQMeW9+6hFTSLyYuPDnHLNb1diRAikwiZGT+nQ
spider-4 tidy-before-dealing 1 DILx0LUlyn5s8O1bnplv2pi4BERS7mFbI6FzVNyFaIZ4h7zFm7BM0Q
spider-2 finish-the-run 2 FQ+NJ080BfWQcLb2J1AwwROtc85ApGAISfmyGOavAONmpTiTqFI
spider-4 make-the-gap-pay 4 Qp9oWxtqmd64OpjOY7WX2LslUR88GR3mfkP+QWdWYWDZr5KpLGb8biLxnEULjnFIJr7jgA
spider-4 keep-to-suit 1 J6Sb/q9o3/A7mqzv0dno7TmmahDzTalb5ig
spider-4 keep-to-suit 1 Aqw405OdZB6cGbGYdD2rlt4spT5ci7NUcPQG063o
spider-2 turn-before-joining 3 M1Pwglur3icqPXBAD1dpXXvcdBml
spider-2 empty-a-column 1 A4V+BIv1GuizvOW7xcfZjOM9jLuqQPZh
spider-2 let-it-wait 3 ARob9cS8BVfL26VB/5t/E7ywBiMnGuwzpQ
spider-4 share-out-places 5 kHiftCOO2U/VXMcXX76XstE6FmQ5cv3O1RVw+yo
spider-4 tidy-before-dealing 1 LFdABZy22MOybyWQDsS2HXuhTNVThZfCd7WYxHkKIQ
spider-4 make-the-gap-pay 2 K87RtNO0u0FVzlEqdT6zaygPOas
spider-4 higher-card-first 4 AS0XGsKGHFNSSBSdwJwEskbS8CH8zrvUTzuU+D7TYvlzjmydwby52AJVBUjV
spider-2 empty-a-column 1 GUI/ZLNefqS2bJp3sNRX0MXynJQLajC4NywCGEoAiKnXpinh
spider-4 empty-a-column 3 gaok8KQtY80K7nOgpA376rEPcPOQdaiIeHj2kuYntZKPQFzcTJk
wasp save-the-gap 5 AXwlEH93dOgFobggdGOS/HYq7GgBJwbyjPAYKjXhuXPahQ
spider-2 turn-before-dealing 1 TmtwfL/YEEKBNvOZeWPNdNjUtact9dBg
spider-2 finish-the-run 1 LncwMCOdryuea/n3KgpSBvpCPVwjcNHBdMvsLsga
spider-4 keep-to-suit 3 BM1Fb8niGthcotZS9XjzczujXMdjRRrMt80MhLBHXeni4nZm8t3Y
spider-4 borrow-the-gap 1 ARl5xk8TV6DQdYC35WhRc2wBdmiNh65gwQLyA/6s0Md2Iw
spider-2 finish-the-run 3 LMG8Bz0l7KsHCEo/X14K120djs7kD+by17c9UXjGehCxqg
spider-4 share-out-places 5 F0ztQm+1w1q4QpwGD2CMRNywbdvr2ZuxtfDa0EFQG4WDSyURccWxL6GSNPnIv+dClRawgA
spider-2 empty-a-column 1 iEAjVPzW4HzVeiiThIdKY/+ZMUxX1Q/Pl1+/3grN//l4CNIZ
spider-2 finish-the-run 3 Bb9ow+1hV+jrNh84h+9xeemc73iu5pd9Foc3v9x66WN+J8JM0g
applegate hidden-cards-first 5 E/TKJIk8MXZz7XxA8nsAF4jybbr914gyd2SjAw6Z9j1FxQ
spider-2 empty-a-column 1 HyMVSojW/ZN7WwtsrWU2gg7SVtFt04JuMZk7V6vwDo47Xm/bsabZiQ
spider-2 finish-the-run 2 BMioEyKChMla5Ay2sbqZKHGpQICY2wHkJ0VVizI
spider-4 empty-a-column 4 AdqOUpeWJ23AQ6pWszvb43pGuviFHXQw5uVpq3R0x7MG5aQLh4pg64HCTZhQh7/1auv+/4kD6qOB
spider-2 finish-the-run 1 AhF2YsF5vp547i90Im59YNCRfXZAdtBA+Ewy
spider-4 share-out-places 1 /jKAybxKXbXxjCbO4HoA7El+6UqsZZAcOCiSgX2Xk4UlGw
spider-4 turn-before-joining 3 FAceQ+ZNlzip/LLvS5SgoTjiKr+/E00qRNlUbq5C9jrvc9+PrRotyJ8XTJBI
spider-2 finish-the-run 1 BHVNQ1c9a73ai19A1i8WTR4OjXpc95CCvyPZAio
spider-4 borrow-the-gap 3 AtIBhRHQdbrGjThNUyrFHOWyctva9Lat3vPH6aYwMuFhlk7dgyZ14Rv0CvGmu0t9BccG
spider-4 turn-before-joining 5 CqjXsq0lmzTu3w2CpB6xm/nfkm1d1VH8uE/AQLwHeGBxc+QmnQ
spider-2 finish-the-run 1 04pzwxOgir8aYbJS+ofANfHuKMY4kne7aZVYHn3Bog
spider-2 make-the-gap-pay 2 SYfN0SsD4wbM1HF3nirjQ4C4zlz2L05zJjU
spider-4 borrow-the-gap 4 NKqdoPgr5I6aGnWiwm9QNiIBqImADEH6d4FDFWRPHoUlwU8CnGoot1dcVIkN
spider-2 empty-a-column 1 ARcK5DDPP7brY+JPUx47b3K30ayMFSE
spider-4 keep-to-suit 1 S5m5MGz4WTpHlmKno0QFVdhQkUqAIhHdXguB8Cb74A
spider-4 higher-card-first 3 On8VKm7bIJzKQthN/RjflGUGpviLBUHAZOS/KLcl
spider-4 empty-a-column 1 EzdwLQX9mnroMirG9l8GP138ZoI+M9dBn/ZGJeSrToXr+cC16WKzkQ
spider-2 finish-the-run 3 AhY4xBsyOCLXgpKZCQmAm6CWxoQyBOtS6XZasP5/JIuv0g
spider-4 turn-before-joining 5 dGi1QyZhS0aI4aILZ6yTsgro5AfkSX3RXAAzcVUU2BcRUEuG1iPY
spider-4 share-out-places 1 BgHtZg9jZRVj59ebHiqYky1Yi5B6E1b6REMmBu7X6w
scorpion joins-can-wait 1 BUiip8wyuletmRrGNNxAdBerPXuJ99vJ4QGGJduZgjp3yhbKuZZTvA
spider-4 turn-before-joining 3 CBUY62m0VBarga6yDtkZYbVWLJxmtZFdO18vnmoOrdRcmA
spider-2 finish-the-run 1 BmYRB9cHwluISgNWgvH9TTUV7bn5tpCqTjRB64sFN9o
scorpion tie-no-knots 1 A2P0f2vaK6GMg4aHs5BO0TdrmRHFJCVIwWDUO+vmjo6EvA
spider-2 finish-the-run 3 gDegUio3XY/kt+K61wQT4tvcL0ULGEksclgn4DiGvlo
spider-2 empty-a-column 1 VZwWxKlThbpekbxy6hmXgnkQlmarL7XPXnjG9WNO3KAV4Q
scorpion tie-no-knots 1 AdW/nxJfuV+86LZBnRR0qvm8Gm1dZY8ILVtbNfGCNp+MQde0PKmI/A
spider-2 let-it-wait 3 AQa3tBWgKddbnF76YXqoOtR9XZxbOFycI6x6Kpjs+FL6MCj5VQ
spider-4 finish-the-run 1 DbZgZ/0vr6RD42ZMX5eC6JRwZC0ppSw7j/vZyWXzBEI54aLWLbI7h/NHlltZAWlYJcI
spider-4 make-the-gap-pay 2 BlGkv8e9ti6lqS+KnJpT5Hr6C6MLYBjkl/MY5Q
spider-4 borrow-the-gap 4 EnKr5rX2HkFpXQ2O0TbrB0XVzvfZ2M9S5wvNJ419t6bBSnhyO5xxhPrQ
spider-4 share-out-places 1 AXZZSe8DyTgZFZ8FLHicBc6OUgsoSh0BNNqQYw
spider-4 make-the-gap-pay 3 s620DdGlu/8ErcsQOVLM5+0l+Zcr
three-blind-mice tie-no-knots 5 QiTPwLCkr4hG296hkyX5y63WhZEYgRb1trmdjv1HZ1j8Yc2K+sw8ihaOjf/8gA
spider-4 tidy-before-dealing 1 BUMXDrsncJPfyIpCK6SRFsiNq29xKvqpVrD8pTuOnK25NWE
spider-2 make-the-gap-pay 2 CJdUp982VBhZ7oGud+hJquDS99psbQ
spider-4 empty-a-column 4 AaJHODI26TSRXzewImwtiZKTdtOJEnRJbR6Zj4C5JtXtA3Ty0/Qmx5Ch+dbR
spider-2 finish-the-run 1 BbI7zmRfuCWHcgz/N2f/7FEbIdJwDX4O76k2XjhVWg
spider-2 make-the-gap-pay 2 B9jIPXbrtsxGDFQy6d6GdZWHnTIoWoUITGJmi/0
spider-2 borrow-the-gap 4 neqc7ijPG+fP+L5PfPR9dhSs6zNKj35S1FrudQ
spider-2 finish-the-run 1 A0hBbcnXunuDnhU8OzXW9Qx5pYrt3gGlRwJ/p8TRmg
spider-2 borrow-the-gap 2 Gd8/fR/8zkwMK1NJAIm7lnxkEQ/RtGWX4WxW/g
spider-2 turn-before-joining 3 cvB29Q/Yk9viNXX4Xoh/U2viy/RxCQVL5I0VyXZjgr9HoVtNFQ
spider-2 empty-a-column 1 EpBTiXNYSSdc3QGT86wgj18CjQRzJQr2Zn76ZNRX/poLsT7j0G5aIED3GOlqT8E
spider-2 make-the-gap-pay 3 ApQ/nZ9k0pkjr9r+tnEP9gaTrOgwmADwbIeu3Q
spider-2 count-the-turns 5 GCfgmYHxRhcqNu6Cixq+VdeTlkGLYeLWZGI7NKxSOJIBZG6V
spider-4 tidy-before-dealing 1 A6AfvA3uvQsVTI6Cye5cp5OvvWBbPVjxRghunresM9o+8UWvU4E3xk/lNJKrpB6DCQ
spider-2 finish-the-run 1 sRpABjqfQJ2EdrDVaU6X9/ji3ONp/F5vT4RQRdkopCkvpYKtUDA16f6Gv4o
spider-4 higher-card-first 3 AyZLnxUC2GxmNU7v8TthoYR/zpkETHbe5WU
spider-4 share-out-places 1 BdJzQ72InVWZE1CLfQENSrWeDbBiKhck45Rl4w
spider-4 finish-the-run 1 Lhgkp0uGGFuk+JBX+ZpTrrgJfvwTYUbOfe8lnIDkNccriC3jOvJ2gkrFwH7vWcK3IUwC
spider-4 borrow-the-gap 3 Bu5cofFsJ9zJhatZYlhUOg2ckmiQmXmN40xNqUk/KpNXY7Ga+naGhUpoFQ
spider-2 finish-the-run 1 AXdMTW8la34Oxhkez37E93j9FocfOLiTDzDw2HPT6GwBApjyVJI
spider-2 empty-a-column 1 BztMdS6oHZhV/rYz0z0sgwhLHc76xf4VbRqoGZmEeD7otP/3NqqmFyupWQ
spider-2 turn-before-joining 3 CEiK1PTrA3qFW6GJKlnmDQJqogDy0A7QpItodb4d/eHdbEwYKHFnBhqKFhNZxQ
spider-4 make-the-gap-pay 1 QjLA4yMKFIuDyHnzsZJvvcywEsDwJwSf3a52B9nj
spider-4 share-out-places 3 CuK/VoiYArSk2GQELQJKUUtGx+3EegrIpf5TBg0zZ1rzujTboA
spider-4 share-out-places 5 GPD22v2uaaS2aOj+0LtSvgJIEhCIO3it6FxFST7uirOy4MVOnDvwV/eCqUGiEA
spider-2 borrow-the-gap 1 Ocy0u0L1pAzpZc0AtipUarschlDLgCrrHN2U7TfeWDAXEhjsk8FT5g
spider-4 borrow-the-gap 2 Sh1sFhBZ8/MGHbqbxADeShYQYkVXmnLCnuReEDy6GgITQMZL96/dfLnS8sNxS0ztavqaX0kA
spider-4 higher-card-first 3 QldbOd+hUeirdwzJSFU+hXZvHzO31BWfIjQdaVBK//XTaxA/Hvvtc9bV
spider-4 make-the-gap-pay 1 HQR7WZYH7jQQBYyl+Mz9cvXCDxI9pmZJLPO7nYWLYw
spider-2 borrow-the-gap 1 AmyfamuoDo+UYJ0fhvDVAmAiHIMIMA
spider-4 turn-before-joining 3 lppPjVqynRgcLwAV+sRBcDb7OFHvVynE7HNhpQ
spider-4 borrow-the-gap 1 AlZtjiZ5aUy1MGTOQxO0zgFae+n4dicqgJVEBA4j
spider-4 make-the-gap-pay 1 ZyIQHFZOoUYy1tKkI/IM01/W1zAfsKeLtVxU4w
spider-4 share-out-places 3 A08pEc5dkBHPTF60QTC633SLkzZQnApiskArr3gBcFhE2c3ZU2UEUA
spider-4 make-the-gap-pay 1 KKCzezPgoLJlVceLBFtoWEf2Pjwr
spider-2 turn-before-joining 3 BNBnOkhCjNctVT2gUqZZpml0ure4nKaGw6BvgKCMBvI2XHWpEZEd
scorpion joins-can-wait 5 TPNZ6y4OKtJkGSzKk7u0AZb3QnSGv5yFutW/jCNHYA6mzpZNAQ
spider-2 higher-card-first 1 bAsM4Lxo0V6RY0ZkmFNmlhjyqw
spider-4 keep-to-suit 3 Blfjm4QyWjN58v+Yt2HZCg4peSfUqw
wasp save-the-gap 5 Ad2IhCowBY/sp8Ll/7rRS63eOVzuR0yHgUrq3Bnow+IUsSDpg7YIr2VWxQ
spider-4 share-out-places 1 LY0BDIELIBs8+iuY9p7DLpGzh70SgRKLhjefeZxt4A
spider-2 turn-before-dealing 1 tTCy0UpGwcNVEiyiKykV+iQF53hR8A
spider-4 share-out-places 3 A2jbPCw9ucdADxXXsHCM0+/LfHqhi9DwI47M8x4Pl2EYt5WY
spider-2 empty-a-column 1 VxdXtVR3R6mZPTcl2pyVdtjgg9wmTuiK3yfhWQ
spider-4 share-out-places 2 DyxkFizAU6oaV6Tge7aZPtclvVZrQhqy8ZQ4nxx76EziT7sRmIjwBPWbkwWaDPoI
spider-4 borrow-the-gap 4 IWv/sRcX4DsffwwqfYTF4fm02R4QtTEe0uZjyQi/S25sgDZs8eRQ
spider-4 empty-a-column 1 Aw+3dS9ifm/ebLihBpOB54tjjPdtcQ1JPDWWR1xuTlz+8Bk
spider-2 share-out-places 3 AVnWvDmGiN4S3sdrqhM13i7ZTZ+5RMo7jdLrwek+pyg
spider-4 empty-a-column 5 A2BgAk6OqGW0c3DvbEM2cSudVaCRiaHkhIhTLxhwp1WBHzASsibXYhVKSHcR0XamzTcJ
spider-2 turn-before-dealing 1 Pm9zDQpDvynmqccmJeU/sD8+9JcOPlEoIA
spider-2 finish-the-run 3 BPDoaDUHWUQzy10m+jRDtD8Myow48LonUdseYLJz6g
scorpion hidden-cards-first 5 B2m9rbK1h/vuK2SBKp1/niDeUHUC8CsPK6Tyi1l/v+yijjH1yV2PWPw
spider-2 make-the-gap-pay 1 ElhCQmRGLPAo7D4fmzqK+nFVos9dNObQ2bXZDzM
spider-2 finish-the-run 3 G0quKbJ+T6g125AQ5d2idbSE/R/t7pnaPlOgRpgdbO3i
spider-4 higher-card-first 5 pQs6X7sJmOTdTL2xESl/vt1QbMQp1RyjbanXowmJeMVBKoF5P1lKhZFTRkGANFTN
spider-2 make-the-gap-pay 1 C7ZLY4zW/fqgTIkgo6R6FlxNGzUDWFy/Iw
spider-2 turn-before-joining 3 B7Ko0C6Vc3H7BD9xNgGlYaLRZ0oDRva7vCkwHWEAYyp4oA
spider-4 higher-card-first 5 QsG0NHAn/rf2Io/RclVYZ+hNV7l4W4aejQoe1kNPSSraRl/lCXHneTbMVQ
spider-4 make-the-gap-pay 1 AVGBG/N2tYUzjXCXMisiSUu/7FoaE2fr
spider-2 higher-card-first 2 AbLfHntfA+SzxbFlTxjSzYPVfM1nHP8y85olakXl
spider-4 turn-before-joining 4 EZBwbVkaS9wC0dcya7N8fayFARKHqYAnpnFLMP650d2iAzpR/Xs0SMmob5fXnkj7y/M/sMg
spider-4 borrow-the-gap 1 ARS7XXO1luV5ulnbtTj6gyWVLSnzNM9A241J5BWfcPo4VHNm0w
spider-4 count-the-turns 3 BPLdIm+er2Jp0cofH2A4TX1X21Ipm4NezKZl
spider-4 turn-before-joining 5 IdWDPUn+VUrY7hTolXS/C5onQBJlZ6aVG7+VMxcOWM7xxF0
spider-2 empty-a-column 1 AWbuf7ECtxfDKutxpI+7CSvEI4CnnSJP09/OfDHs+EoCqMp67SqJ
spider-2 finish-the-run 3 Ad+RGDUytm0vyqk2RZW+Rh78edbjUTkBbpIdS+C7quZq
spider-4 turn-before-joining 5 AuBuuNm1kPWTeSYkd6iPflHWQMObMD69DfFFRpEJHinZu+wd
spider-2 empty-a-column 1 P0szXU7VM9G8Ftn22ppawuvpa5XtfaGH20SJGdAZ
scorpion joins-can-wait 1 AzGdthJCD0LG84hfw04PG9XYu6M3PvfsXJ4M/TM1yB5Nx4A
spider-4 higher-card-first 3 IRsI7uNfy72+ZlpZa9UUNxroBMCTj9t7CAfJutvRRPSfnQ
spider-2 empty-a-column 1 BikJTp6Otqzesjebx+9Gt33hDfcZC0tFOJvvuW/H922h
scorpion tie-no-knots 1 BRC2Wvc1ziADNV9r1LSgNvj99yLfOn6ftkq/SjkfO0U
spider-4 count-the-turns 3 GUPHLOVEMBG6z1FsyHHVrkPS2T7KkNtlU0KlaaU
spider-4 empty-a-column 1 ASGRnT2Yx3Zif5xAHIDVW0WfctFsvWsR4Zwgv5FA0UzDEsZtJp0iIgR29EQErVyUy8E
spider-2 finish-the-run 3 IzlD6fzfHDHLlv4azYsZxGMf8jEsstwdt39NNISCi7cv6EYC/Q+S
spider-4 higher-card-first 5 AQ958nA2y5CcW0/HMG8isVzzoN72i6FCCni1Ol2YrxzlDs8k3LJY
spider-2 make-the-gap-pay 1 BJpad5ljDh7kOq5nEcbZFyzXbgT2cbyRM1Eo
spider-4 make-the-gap-pay 2 DHcUpyCvDEjz36JufEDb0McHWFEH4Pist0zUxTMDs3/qLflVpe2Q
spider-2 empty-a-column 4 Bp3L+0K5Rf85CuvycNAh8a36JRes5erXnNaPcn0p
spider-4 share-out-places 1 CQh0R5+UDWiU6X8AsV3ZeWOoaw
spider-2 borrow-the-gap 1 BvufWzDKzGBKDwTUbNiGDFkCaT5t2mlPI2wuMA
spider-2 borrow-the-gap 3 BMrlrGOKYtAfzQn5ntuICEDZlNOe89ko8sX9
spider-4 empty-a-column 1 ayUGuR0r3wq0iFDKgGi3WUKHDVQluwky9juAeoOkeZuPV/26wMns71W476iGkQ
spider-2 finish-the-run 3 OOGnTxZx+oP6xogO64H3k/tQ817jVcd9t7mABNLlhSFDA5IS
spider-4 turn-before-joining 5 FBEucJeHDD1WQNdjQPrOjf9LBi29avs/zsQ8GNCbAAqd
spider-2 empty-a-column 1 F7jrUAwbz+d6n5j7qZymkJ9+VmItjYpnHfTsNPI6wZk
spider-2 finish-the-run 3 AbzgWudX6bU9cH3HBplpr3n/fJ91EIspHC7LqHHi
spider-4 higher-card-first 5 JK7TdP6E2WMYwI1CNyLwGMM
spider-4 higher-card-first 1 ArP9NWDKFNsqSPrQLBHMt1MxMHdEILKvbJnRVbA/1BZJhgjb
spider-4 higher-card-first 2 BUVKLnMgbkaksSNNYzEo2MiDzD90FQ96bvJl9GWqzHvwwKMOwM0vcT6Fmgz6CA
spider-4 share-out-places 4 ARoH668hMvBqPtN4IbAv5rayShWXj3fs7sCWnvkUu3zb
spider-2 make-the-gap-pay 1 S1iVEDRzJ1+oJGIqaplFzqNu7ZRN79sVR+CGfHZg
spider-4 higher-card-first 2 X1XGaWL2chw3jPBwm8fGnrfuis+sb0U5LBC5Ft/l
spider-4 higher-card-first 4 AhtyjyHPKVdrJr6lrIdPPjm5mDiC4l12pYHKPVRTkFwwbcqd
spider-2 make-the-gap-pay 1 Eb52mNONFGl1VHEE0P0e6w
spider-4 turn-before-joining 2 DtiHpo/aTrQWnBnA5nQG244RkuciT9Whp2q0njW3YigQ7WVOvjxNrTDwbNA
spider-4 turn-before-joining 5 KPOG+7/FdKUIovAHpc/ZMzDzfqpFmKHwOwboqr059YYCjF0
spider-4 share-out-places 1 fLpI1/kgMoJRzs/IgvXr1Gwp1KQK+AbnUTTdjMS5XL521KeBzRSeUw
spider-4 share-out-places 1 AxpHENa94QbDxPIPTjD7rlHIewx6CnHmUNhqaIZpxhPXIrMDoA
spider-4 turn-before-joining 3 HfzL3KDV/opG1ExINOKwsj4tlz2FakWTPDAiyREmopDYFGyd
spider-2 make-the-gap-pay 1 AWXVeJhBD719lwwBBGy/hDrSQUzMT8pGLzUvlaM
spider-2 make-the-gap-pay 2 ASGnq3ZlI2ma1jN3c5GhY8g2k5w5Jk3zcMU
spider-4 higher-card-first 4 JZ9gkEmiRP4cTJZdI6Zn2ohJPZJ95KZAatZ9YxH9RMOxXRapaeqS5AMTEA
spider-4 tidy-before-dealing 1 BER6OLD7rnOM/lIR1u8/W9z9OF9ZIkRGdDXD16E
spider-4 count-the-turns 3 pcU8vR/jbFFDHnm8M7zzwDQcdQPt
spider-2 borrow-the-gap 5 E0Al7HHlmh2xpV4XYPlammXerQ
spider-4 borrow-the-gap 1 BhLBiEjN1vva0Hjz8veKXfbgagZQ2es
applegate stock-comes-last 1 Afoa5mvRx7NrhF5Lc1B5aljxc5tGCLdUCFhD
spider-4 higher-card-first 3 DjhGwqqRhtANbgvk5ZqtgXLUsLBBdzSi1l1mFudZVzOd
spider-4 share-out-places 1 Ejl55viYLYYdiy8DpQmc1CNA3HrqPFC+etGC6A
spider-4 borrow-the-gap 2 HfsyIXtKTsiaY4QMti0JfkOqVciOxhN4z6IJfut2NReilNR/NhbMUA
spider-4 borrow-the-gap 4 AvhVBUoALHY1UIx96r8CTahrrXF0K4O/FfmAAWU
spider-2 empty-a-column 1 BenSwEb0+gs0ssbFjfwP2cNjeWUcPjag3sP96eLZ
spider-4 empty-a-column 3 D2UMJ+5uj6YToHGnjMbLTOnjM3qngwxuA14QhjcBbFYOMO3waai5rjKBmGBd5Ik
spider-4 empty-a-column 5 E49eE8OIQRsZh/wnPZ1m6LBGRME5pl3POqIU43Wa+60/OF4omxA7xyzLaDv4Jg
spider-4 share-out-places 1 E/KWEqqWsDI6ywAkrMZ00FPcb65EnsP32blj
spider-2 borrow-the-gap 2 CYfQRqHeoAEmmhJ7a2DE2u6nW+36GVviyShvdQ
spider-4 count-the-turns 4 A9fCWqOqxha6996zmyK3ywAKPVXMExBXT3/NG/BDLTNWnQ
spider-2 finish-the-run 1 VnBmsDRj2CSlyLKiJJnqkCCuPHn4iQbAYMgrzg9xyuXeFU7OTDmdiD5S
wasp tie-no-knots 1 BCwKuoqyb56SsL/meJaJ6fHna4T666KVIKYrI9Yzg9H16MLASh5ana4WAQ
wasp tie-no-knots 3 DLrHOnzdQtyER4Jyc/ctaMvsrG6R8FuiEledWepI474
spider-4 borrow-the-gap 1 0MglTgRijOf1Yc5Y4JTuI/K4s11JJoldaw
spider-2 make-the-gap-pay 2 BxG1GV555HMxSzwK3BsJSax97V/4cg7l
spider-4 share-out-places 4 CgqlOwIuuQdgmH102FuCXtfJHS/vhchbNSHuCGHyseA4UAdSbyThpFxm9TMhyA
spider-4 share-out-places 1 /kD1fl4xtOgGPE6N2YEtY83lXvRsShQo
spider-4 borrow-the-gap 3 Agniju4pRNB6o5L+h9brolv/tgw/9CCfwfLWa4hsbSpdE764ii4C5g
wasp save-the-gap 5 Eum5ziver56S0i2Yh+3nsURGCGTUe18CAcpA7UDHKuQBBADC
spider-2 make-the-gap-pay 1 CLiCN3AjBfi9JKZBk3aluhT874e5QgiuZzgTpyM
spider-2 make-the-gap-pay 3 PVCwVmxiVC1WfIvnEiXK+vj/TAN3nTKCDxkDepzBgYK3fWU
spider-4 turn-before-joining 5 BYCQ9OhETomRgcf47+bGY2FMbhQJYSMmwOWwEYVP7rCqaN0
spider-4 make-the-gap-pay 1 BRUiiAwxRcbZhQNugCuutzpV+9aeiidB56oMVl1pHdD1Ww
spider-4 make-the-gap-pay 2 BJw9lwvkkCAOv33l5Xh+FHB9c9UFRLFYyXg0BTt2ywvV2byawhja9ZA
spider-4 share-out-places 4 CqJknrPy/R3XefSaMgD7HjfTdccic1qdnlVuVYaSo0ru0tme9MWqBpv/megVhnHYkw0
spider-2 empty-a-column 1 CSMRWiicJDGFxarP4mS/95BS/2kdix9XoQ
spider-4 share-out-places 1 IHfncSDtDT3VhW9cqN3MAj/NG8/cgT9PsncHYw
spider-2 borrow-the-gap 3 N6rUJcbJYz8sKZb8f+F+sq2abxaqoZ3K1QT4k7x1
spider-2 make-the-gap-pay 1 RGg3+xij1dR+9LT7wJQJxSFAou6He9ib8A
spider-4 count-the-turns 3 AR45Yy1DNz/WizAYZogBidQduuTwr7JopQ
spider-4 turn-before-joining 5 BwMqQGzG8M7tziUQzUMUmaJcc5N+9oDnnFixYn0H2zmMQIRnuGI/Ld+tDNxV
spider-4 make-the-gap-pay 1 ATZ85tjeU7ovuzeUSAvvHRsaOkIzqw
spider-2 make-the-gap-pay 3 A20a3xG7rkWWloLX6f6Tj5X/eIWxrWXxIMSeQOqdYjZxE13P2A
spider-4 share-out-places 5 s+wmWwRMpufqe5lR1wIuTZcQMvh612tNZfk8IBTQSGrQbaEkjRg
spider-2 finish-the-run 1 0aq2CHcv3qyNkvEIgbgcGKRnJYlEJfi2MbE14jdq
spider-4 higher-card-first 2 NeLlkTCRSLPE1QcSVCgK//EjppRx0yhTBBG9Pr9XlJCH+PFVEmvxgBdJS2+N
spider-4 borrow-the-gap 4 BvZCGn2LUUzH7wXmSdTYFjPbT/8rk4PrU5fCI5tKe8SREwvBMJfd
spider-4 make-the-gap-pay 1 A0fmj9GaSOFtnuZboXJy6WcTQeTw0PCBdWs
spider-4 count-the-turns 3 AyQ8iBxWr8zJVjoKJnDOFlV+FF5t
spider-4 count-the-turns 5 Jhf4yJVdmW/56EgyxhFnB/JPLtZS3bsX8o56jwcq
spider-2 finish-the-run 1 DeNBFUKRgMDmcJ9E4wNYGgChi/irYBgVhFJTAeZeqKI
spider-4 make-the-gap-pay 2 RBQF8pONFDwSXUA1xBrmYlyFaF21aInS93uv6Uj2csqkKGORxP0gSdyXyA
spider-4 turn-before-joining 4 BWn6ELL6hpJYhlDrdpZ8QA/PNIdB089gH+0ED2w63s5T5J2BEhg
spider-4 keep-to-suit 1 LhXUPqLfdOY3EnEqWYnmLXEEzMKB166ozIbJrBQj
spider-4 share-out-places 1 0ogRGGl8brWQ0jpczs0GxRfyY6ByaKkqACg
spider-4 higher-card-first 3 AxoZh3s8+SkeiDXlJO/8lb/LpGfJJenJ8DIapQ
spider-2 empty-a-column 1 LRhVKxe05tUCOlCRuxDneh/aHj1nHRu5z+d3FuMxQyqF28ZUGQ
spider-2 borrow-the-gap 3 OK3U1TpSqKw/nqp3mQH8cDPVVisMeXQEmfjqudfwCdE0YzMm
spider-4 turn-before-joining 5 AW0cbFHZfLYtC7MoVZWvS6a+0HhBzoBQGdM4U1eMXwBtYvj1L/RT3Rkw1ARxAI+I
spider-4 make-the-gap-pay 1 4vGM3bUH2onli9ZwRDAQ1LYar3eoSaIOql8j
scorpion save-the-gap 2 D4t6QlGtVwvRFXpHtofjV7YKGB26NL2j8VyEitW+GLDbX58WqME
spider-4 higher-card-first 4 BiSRNzRFp7BM/kSa7pwQvpfcc6Q9FUd/JQ
spider-4 make-the-gap-pay 1 B3zdl2Zz9J2Q0mOtVqZ8IXFy75hNPCPklmWu/45zNo/Dmw
spider-4 higher-card-first 2 h+w86VJWdyF4pKY/Hp6Ec0xT7U1Y4BK1KbEjQ1Sjw6I
spider-2 count-the-turns 4 AZ4MIwhkU0h+waQ2CybJEzGp25kRGjjo3MFl
spider-4 tidy-before-dealing 1 vNywZqO5mFYGMlAN1WVtV4p6fCHlQIglpHLq4Q
spider-4 higher-card-first 1 DqWX1Be9B6i9on1R6JrDNM5yhs2c3mVJu3w+hXIFirNhNYDQIgeDWA
spider-4 share-out-places 3 GzBtvfG5V7T1gi/f+J/R3X9S9s3mTV28WvrTMK27KKj6N5g
spider-4 empty-a-column 1 3Zj0b4+2B+KxpwSggKutYkM5H5X466SDXTTFc/Y0RYUb/61FdHqTrWllAkk
spider-2 make-the-gap-pay 2 CANJLdq+b36VnMokPwRedYPVIRuiwQWDu1Vw+0oMBHWo
spider-4 turn-before-joining 4 RDmAwkIRLe5Omt14ayIvvo2fkX79M7KA22uNDEFjGIUveE36ORsjlI0tViEj+4mJqcg
spider-2 make-the-gap-pay 1 AWfO4/m5sIqHPwDS9aeUH+TdyGLNWAVLYw
spider-2 finish-the-run 1 ZKKO7pxtwICB98BH/66uW8hv6it78A5KilrNeotssMdbJSWZyuI
spider-4 share-out-places 3 JTAcbFEiFDGyJrKNe6ckPbjl/X4dVbz+FCSM0LWo
spider-2 empty-a-column 1 EmixBxmJwYyLj8tyxhit0XlTQ+Wd9KE
applegate stock-comes-last 1 ARCEpeM9GxPLuCa/K0mPo/a5dnJ3UV2SiMfD
spider-4 higher-card-first 3 1zU9gIzIMgieyuoLdObHuB6wkm6gvpXs5Q
spider-2 empty-a-column 1 RuOtCVGp4xxeJpP1TSHbUFkaEFzaW1xpgil52YanUUmQh2E
spider-2 finish-the-run 2 gHoaei/hnRG5SSRuStXHxIsEadWFa8gio4zbIjGOsG0aPqI
spider-4 higher-card-first 4 AYcgA0+BZwpfU3eMdsWUfMzHrc1/Rio7tIqsT1ZwMpfYqpGb0qeDbLSq/lt6U6XeDxPR/dcPSA
spider-2 empty-a-column 1 Azir9Xeykwg+bf7cFKcGYej5nUMGxhXB4BTj19Vc/Re7BEk6Nkk
spider-2 finish-the-run 3 Qodfg1CIRDBdq6P6k6HxoLucmKWSsY0joOjaCHAP2W1h4xCfbid2w9/ZkAI
spider-4 share-out-places 5 A4WadduCUWg6luOdR7X9kl4ana/rqYtA6VH5/1LH15eZOrCjnQ
spider-2 finish-the-run 1 AUU7zxycB4UjTCDO82XdLkP3VPTtIg8N3PgJ+SgBXSk0XAlF2WcS
applegate hidden-cards-first 1 Ci8GtfCORjxg+Q7w3HDK5X9YgNfkRaaJIYiAePGH8MfF
spider-4 borrow-the-gap 3 aafWeaEvlBkubXSUcrBc0JROd1VL2D+A3bNOeXl5WwZXcNcbd1AK/6fcpJ/wovcnUA
spider-4 higher-card-first 1 PhBDue8Cs348LJc22kQelwLZiWyWyWACHWyhIw
spider-4 make-the-gap-pay 1 oOAvaj3rK3c48zIVKe0XzE/f4evSeKs
spider-4 borrow-the-gap 3 IoteXXkwkLlDWW40MeTOcxs/lyW89gOhtmxfDtZVdQHFz9JobZBfrTaTgsuGfo0
spider-2 make-the-gap-pay 1 h7yCdU/UmKCnFSRfyM4cMeFq5vD/sJ6I9ggCR91j
spider-2 make-the-gap-pay 3 SCI510N+Cz8gS2hQYi+R1GtJ6w
spider-4 higher-card-first 5 Bp/WBLBwFK6PSBhv8ep5doX/sg
spider-2 empty-a-column 1 HJLBWQakXUy+LccAyqJn6pxbFic7Y2gLgzz+
spider-2 finish-the-run 1 FWosWRdLAo1JEWlJYjy3cAcyYHVhobKrkl52Ewu4kotAEZCeJoUlPoo
spider-2 count-the-turns 3 BzElRhEqu1cbGFUUuMkSZcSQ5TffXscAOSo
spider-2 make-the-gap-pay 1 Ag6mJ2WITUM2vDZZ3SZ7rDYpw8KB/XXN3YWLbv8Yaw
spider-2 finish-the-run 2 ATFKkgee1TPwM8oPWwnZul0ymDFY8ZAo21d5poPi
spider-2 finish-the-run 4 eh5T32Ur3aTjEmUkC1Pc8lPS+CnPz0IbGpT4OvF110iVCBo
spider-2 make-the-gap-pay 1 VqV3KMWkA+LzvKqaYQ+bscfGt0hZjV4KKY/b
spider-2 finish-the-run 2 AaM/cEjU8gcT3prqmFRUjbFUbs8q
spider-4 higher-card-first 3 B2lbBhk4925mUvCRJbchPr//HSe0PsRCogD1Y1KM6n/yOxeW1Q
spider-2 empty-a-column 1 BJRdto90rckBwQPZnun6NHaP5NGvGdk++F1IbjE
three-blind-mice tie-no-knots 1 A/JH0D9MSeDHATZU/Ue/LnZuap2Nb7pTuqU1emUVg1jv9YBB8e8tMsFQwQ
spider-4 higher-card-first 3 Db1jJ+YdRMdAOUknbkZh39F5sI+suRMrANIiOnIo
spider-2 empty-a-column 1 ReaBy3goli9/TbSAKspdrSfRKWI9BKk9HyE
spider-2 finish-the-run 2 AkDwCvtEooU+oTk1Enlv7MmiqA1f6fH1E2/6ha2f
spider-2 finish-the-run 5 EZHoF5Qg4a2mVtNdqtAQRUVim/vVDivxiEZyiwwyBvI2XHWpEZEa
spider-2 higher-card-first 1 +XQZK0WHTxj0/GBE+qs9QaMr
spider-4 higher-card-first 2 A/wNxmuXCVVNQws1dVQz7jV7ZHTt
scorpion tie-no-knots 4 Dp4w3FxGrPIMkMiutxYUiRCc4Q4tM4RttXJ8LswGRA
spider-4 borrow-the-gap 1 FbHO+b8CQ66KKZc//lAdCTsvj0qJQas
scorpion tie-no-knots 1 GF+xd78U7O3FtqysCwvspwMm4JevrwwmtDiw6QPcAjP7PA
spider-4 make-the-gap-pay 3 D6miNXOCViGJYj3CAHZ3J1URg1bdJRtLxenL5Q
spider-2 empty-a-column 1 BaIoGlp0VbZx75qUk4Auc9SdmUfcQZ9IlCE
scorpion tie-no-knots 1 Aj7TgjWTHGuFf0kYHvVIqhLtAxeVkL380vyEMS2A
spider-2 count-the-turns 3 4iY/XmNz9Lzo9SArMt/YWoovsbjy9+4wag
spider-2 make-the-gap-pay 1 e4+scWR604x/sLya8lVbchn6GOLi5sVLYw
spider-2 turn-before-joining 2 Al9BSlR8leMC62OscQbcbXc5MiNM2nF80fiKLKVY
spider-2 turn-before-dealing 4 A0pXdF/j2DGhqc1HblUHxuhad8k2wuoXUkPgI9Sqyyg
spider-4 finish-the-run 1 Aj0GkGeEZ/hwDQyGELyqVZvARhy91mbJul1U+hxSiblx3H9Oqkza
scorpion save-the-gap 1 msvFkuCuyEuleJ2BB4ReL79mRKRB9qaFCM8yi8LE
spider-4 higher-card-first 3 P2hB+B+98sRrKQYKw1sLAMbVldjxrDNMe4D3lxa9J6Z6t2kr09/V
spider-4 finish-the-run 1 CtJeJSj2GKgBsbMWhdtG9l/VA7G0drdY9xRk3jkd6L8sPFvEp9/fFYmOFj6Ugg
spider-2 finish-the-run 2 SRdAk24ZKpQqSljHxWgIYqI6psPZ0SvXQ0YXxNHgkg
spider-2 borrow-the-gap 3 KzugGImmQbSdAnn94ajf06c6ZmeHW3OMlPpzMmRds2YhY/Zs+TY
spider-2 empty-a-column 1 AdWsKCmgHv6Ny0cRFqSKbQHREOM6fCFT95L4KAJr7Oe1l5E
applegate stock-comes-last 1 L8GOswcJgVxnVPSTJn1PMdTjkdSAsIO7xjTIIIA
spider-4 count-the-turns 3 G5JQCuQBXEqF5kE3fBpGXRfqnPm9LsulfbI9DGrjoGVyORIMXhw+9rMlMBU
spider-4 tidy-before-dealing 1 N3cko6oIy2bxEh9ReoNU5kCxqVP1Y0S+6/IrECMV3epPo8xJgZpWIbxIE9lJ
scorpion save-the-gap 1 D8U7v8UKMcAPdg7R5iAAzP6aer506xBPeiTTDLsx8rFKfAQYXfw
scorpion joins-can-wait 3 BNarrNtODmMfY1mlxMI9Hn1qZkizGFaKt3MuixZX99sARrZygA
spider-2 higher-card-first 1 IZmI+iE1bPK0bak0lUuTvtlPs1khsbAtaA
spider-4 higher-card-first 2 QX6FAleHY0RmgJ8a2YQ47x+roMuPGxQpLYZ4imb26YjVlIbksyhXTzR8iVSN
spider-4 turn-before-joining 4 DtW17BlXpfhjoOkEYJorTTmcmauFahyy9+vtm7WJRp7sssivG4yePt1iamwysOQ3bVGtiqBA
spider-2 empty-a-column 1 kzG1bxf0YaG0XsmIZLyO2zbiXWADAGbj9d3CFNk
spider-2 make-the-gap-pay 2 BvQVwxM4JqLW6Yj8IHuAT3l+mFsbkXfVlG25wozXwMrV
spider-4 count-the-turns 4 AW6/jELzorXrF/WZhNHgHyhk0Dh2Ab+Lf328ZQ
spider-4 finish-the-run 1 CyBzdboREBgweF7kZMb88TwgfjTt7fiQ+0RXJWN+bToxhao
spider-2 finish-the-run 2 AdEIllXMGIbmhxril8P2iAV2GF+MglFuFdX0rSfq
spider-2 borrow-the-gap 4 AmQX7kn9MRiDJzblMyfktfxdLNKIZakXqXPZdMgHr+5l
spider-2 finish-the-run 1 FO22GLsGqPQMhMgViqLDb/NWMKh6LmOt0AGO9He4gMfzgwHYyg
spider-4 tidy-before-dealing 1 MWX5sEggMjjw2kvE7wNdqedRWRlE5CZvms+gAGq4A8bbKpmLXYYHVRrEnuhHp0k
spider-2 turn-before-joining 3 VWusjXMbjNo7PkVxN4PWmVhpFhco9kaoBQ+c9YGi5cCV
spider-2 borrow-the-gap 1 gSAQ2K3bJGXVixTsFExShOcjXwpkaRvTc5Ky8Qtu60vFNg
spider-4 higher-card-first 1 Gg2wjsojLcutKElCYXT93tjTgExkWFq9sQAFmGg
spider-4 borrow-the-gap 3 AnMNskmYMrbcvwsmPJkDZw0QxHrpQBIux+U
spider-4 empty-a-column 1 InIzT4ytGp8rYNH2dEfKyA8YDvClkD1Fdr1bPEvm73OVp5eOdpVtwPFhSemrz/8J
scorpion hidden-cards-first 1 AsJJPiti0l/nVhg5aTuakszW8u0uqJPXZ3D4utmkQ/3uqkE
spider-4 higher-card-first 3 Blsf66w4yNuvEKRqcSrZZVz5/Oft
spider-2 empty-a-column 1 DMVq7X+O88qbB1MGMCKbXErNgKJduXzz+/QScGup
scorpion save-the-gap 1 u9TalxzFQKu99ezm2bXqCx3d2U9w+NfBYeag4X8OtvFzQA
spider-4 empty-a-column 3 GF0X5Ukll4dEEr/Zk4zMdGNjdugHm08u
spider-2 empty-a-column 1 lWiN3EHHfIJVy9ChxDahq8ZZfYneKmOib6QpsAjhGdkIKQ
spider-4 higher-card-first 2 IJ1Hiv4PiIWBvuhJ+pPUx6qaxMrKTF1d9AAq
spider-4 count-the-turns 4 AVOIv/N/Vyn56GKqBvh7LrsPv6Ehp1htbG+yag
spider-2 finish-the-run 1 DfMxLdVyVJHt4/0WPYyaHFad80Ly8Ii946PQIAlR1HAPUGrS
spider-4 count-the-turns 3 A98rSsYD7vP1clwZ3alRHGcbF0SN6qsN56uCkuuurS4VVqcHyXoiGQDPrzWZ+g0
spider-4 higher-card-first 5 vHNenSKYUZUSXnyhP4hLuB039I37YelztxZUd/NPJipDrCDfwchpDwCAd/Vs1Q
spider-2 make-the-gap-pay 1 zeRF0VZ5X3DWY+VQ82UReP3CFHNaMY2dn+Mo
applegate stock-comes-last 1 A/6R09fG85aybvKDJRzkZOORvGhCiQM
spider-4 turn-before-joining 3 CDY7UJoQUoPQF9XJorW80Am30NEkp8wXbw3mqusXEKU
spider-2 empty-a-column 1 A3wdcz51u8HelH2T60QmUNU0wcKn7dVPmNPSYQ
spider-2 higher-card-first 2 E0BhmPPkIgYsGYuDgNG3Lb5Mnc3CrRcVB5xF7oKUZQM6+/vzMZwD3/cgqQA
spider-4 count-the-turns 4 AuRESt7TYdtKHYBj+hoGbr/R6umKEXVfMd+ylLCYJQ
spider-2 share-out-places 1 j+li8UdVAvY/fxroYFlQdrhroqkjVQgj4ug
spider-4 finish-the-run 2 CFm8JmexSqkAmNe5Wz6tX1qlIkD86vv8RJpwxZEff6hDjzByLh9vcycK
spider-4 higher-card-first 4 LH9B8kZ7qokW3H+wVehQxkM07gFy
spider-4 empty-a-column 1 ITwQH/SX2mRkxkjAN/Kgff9sYlOTO11/ms+HINd79hKBzJNsZK9O7+FKkQ
spider-2 let-it-wait 2 BLX1fRWAbvA0O/jduM7UrozP9ethVB/gHOU
spider-4 share-out-places 4 DZkp/6sItCkNQy1TKM1FimDamTsC9UKpuVK+hrxdZjAvOqKN3BhZt0a2IEoQ
spider-4 share-out-places 1 CLWaa1vOADOHYGnjtACzKY8ujGRRCYhU+NnKB/IzZFs
applegate stock-comes-last 1 vutfI7teY4tP3S1zpl+Q6sL2UiIRtCh4qlQIWEA
spider-4 higher-card-first 3 BfBrFfCOx8489bnd0HywWGk5tVoW50Ge4ELBdb+6ZNIHF+Bi
spider-4 share-out-places 1 BYrsOEner/dM6jaqrkj9v2gmgfgJheylfyYj
spider-4 borrow-the-gap 3 AcBRTjYz9kC0CauCqvMc3/WeMFQp3Fh7C865sYlIAwjCQ4t3TSSI5yp8irm9+kqz9sY
spider-2 empty-a-column 5 oiMGd42+Oc1XO4t7Azj9JWS4sHRh/kOGucis+s+sGhYReVk
spider-2 higher-card-first 1 A2B0hQ8eT4tmFxhg7pyV8uZ52ZXEXHE/pYU/cw
applegate stock-comes-last 1 LbJaQVfiYLWjRq8ht62e1RfdbKLNPzBUCFhD
spider-4 make-the-gap-pay 3 BflE8SoHGZm3wxiql43Z1tpOb9TuSGwrKwZo6a77j5u4nQ
spider-2 empty-a-column 1 kTq/c0hiqITwudFepp7lokDBrwwwUxyh
scorpion tie-no-knots 1 xb5qttNTvpQsyvcYT+43px5JB+BMQXZ0Jg4k5cv3HUcI4tzTkQE
spider-4 higher-card-first 3 AWhCWaMBroWXnSWNq2R5tVvw2MzBLpv97DpUGucpayy5XH/d
spider-2 finish-the-run 1 EWVymRICJr/Ny297fa5pwysGJ6pzxa3y5kMJVrPgdb889M6yYdebwEYC
spider-2 share-out-places 2 BIc1sCfV2HePNtAIlW9Pc5m9LN0otKIYOkEwJxrm5r3PCDnQ
spider-4 turn-before-joining 4 AUpU6QCUxwgt5jX2kultoc3yXPvWzQPFbGCfQrIuVz8Bkh2PC9noO0WNl2emc105yA
spider-2 finish-the-run 1 AUP7zk/m0taYOKh5m4zQnnVo71ypfzkRzDhf/OMGgT9e2g
spider-2 finish-the-run 3 TSxiPIivFmtYbizBPUabe4jVLfBocmUO9sOrUFo
how-they-run joins-can-wait 5 PAYpn0iTB5PjPHQ3pviw14WX9Y/ADpYoycIFP0+/FlAE
spider-2 finish-the-run 1 CEjmlQG9ol4tHEvpNK0zOuL9eJ6VMGvhrSpA0Jo
spider-4 borrow-the-gap 1 Bz7VEafMQ9Bjjt95AXOXtbczLjQvZS9QtGDX1ogf/m+2NqA
spider-4 share-out-places 3 MPczMe2wYIbl0xbQm5eF0melZBkjt5VVl82H2GA
spider-2 empty-a-column 1 B74sC+U0G+6FQU16KetyjSqR6fsNE16OxNmZ9Ddg2aD8PwVVRbq/EQ
spider-2 higher-card-first 3 Dr9qzoXx0YV6foarsQ/WnCFKTY2xD1Rrv32wok0jgeg
spider-4 share-out-places 5 BND36fvlMkGOy1KHF3vLkzzOZDi5p4VZCaOSNpeNkNFA13cd
spider-2 empty-a-column 1 pRMGv1q7g6kujN9s0GukuD4RvA5nrCfbUN2eW7AmzOjY4T219VgIXhNZxg
applegate stock-comes-last 1 dMsgCtvQkVYQzz/BFlpRsN1kQndsBzTIIIM
spider-4 make-the-gap-pay 3 BANtRrCg3I2lg1Kv6wW4nwshyVORJiInKawCKWU
spider-4 empty-a-column 1 nMhRK+ejhcNx5fJQyxvqPe0F+AcyYopdKwCh
spider-2 make-the-gap-pay 2 AZAQwz1ayssfHIzGRjwe1rofp9KrcqqCO0lTLB0
spider-4 higher-card-first 4 W8qvU4vtEH558eMkmi0LQg4FvsUbtlsDv9QElrp3xS2mStZd
spider-2 make-the-gap-pay 1 FjUM4lKIIrJiGef7W8mbCkGe8A
spider-2 finish-the-run 3 Bc9YdGkkTc0Zov9V0bYSK3GWKEyTsh7grAihxZ7IkaM609xe+k+1JlfC
spider-2 turn-before-joining 5 AabmkQI/W7YlwtUG8ft6/LwHKwVWdux7AfyPEVBTAWtd00J50A
spider-2 empty-a-column 1 MFVzlEffl8niDCd+F1ETtfasp+jXIsuqM3X7A8HEBdTm
spider-4 make-the-gap-pay 1 BvdKJut0cSL9SzUMzywgUI1hTNxOXDHRcA
spider-4 borrow-the-gap 3 Puh49TorMGHmO6IA7yCaLNryzhD5FLHLv5Ccvm3l
spider-2 finish-the-run 1 /0vhQCteRsZ98noRijqMOTmuLSIGBdnBDHqH37X60g
spider-4 share-out-places 1 C28JJTOv7UPyTgo++cXKJtB7XTeZBaFbNR/H/A5o
scorpion joins-can-wait 3 Lx9QwLvn01DRfW53//lhsTC525OWDTROu1BWA56eWX5OQOPA
spider-2 make-the-gap-pay 1 vecAihNo2xCjsSVPzS9fVty8iYA/7BYkP78FNqA
spider-2 finish-the-run 3 AvjkGN7LaRqwQLjNVRw1nVEFvBz4zWEgJFfpaR+OlKwdO+I
spider-4 higher-card-first 5 A3WZI/riBbjl7mF6w3ppcsjn2e6xx/QMlO7OTiU
spider-4 share-out-places 1 7LPMHVgnNKTJFfrHLKRR+NrVKjIM+jjyGwT0nX0UCB5b
spider-4 count-the-turns 2 G6AA/K1huxi3Z7x/bSNFHjQtEu3+1F+qrmSXesgh2WkBK7yTk6cy1Q
spider-4 turn-before-joining 4 GTQMELJzLWz6roUAVMOCT2+21OC1Hgr7kzbYJBu6dycWfaAaDUzdfr+chwoEPsvVNkg
spider-2 finish-the-run 1 BFG6DuVACQGndT/PeK39b5+wJnsJ4LCu16e3Le8ZMg
scorpion joins-can-wait 1 QQJehH+q0lBJ0ojsY/2Phz1D12Yhy8BoZRUGa57sIL+mmIA
spider-2 let-it-wait 3 2WjI81XeQCJ3vwV1N7C5vIZDhg2enW/IYw5dF4JeX6FHZQ
spider-2 empty-a-column 1 MAKBY0/pZNRTIIq8umtURC8c0kCvhnHlAieMJRCCWQ
spider-4 count-the-turns 3 AfrH5DACC9OeRRr7VMnRuPaZbQ
spider-4 borrow-the-gap 5 L+hF2rOyrNgvjHf3TzlgfXVrf7DWsg
spider-4 tidy-before-dealing 1 UYNjhTLIi8LHVPgRTAbUei2lF9dEfoEWaIKIiKE
spider-2 keep-to-suit 3 AwbuTWyTXoqrOE+wX3sG2UrL8AvPUPGj
spider-4 turn-before-joining 5 hybiV4PknoZs/x0EaDU/hflZZ0mTQfUDCckdZ2OtVI4eBc9d
spider-2 finish-the-run 1 tWnXU3U2IGi1SoaD7oR51/i6KFxrhoGiMsx6njYBTYOVFq7RMp9X
spider-4 make-the-gap-pay 2 HGUzklPEjmgyUYWdxCOIoxygBP+w6eTjvZDa7NwRgUOsA4wG8t3Q
spider-4 count-the-turns 4 BKR2yqa4YwmvdfONnHKKVabmHpyltcEC/A3/Q5t+ATjMFZBD6LzaoBbL3U0
spider-2 finish-the-run 1 WFzErLLUQh17n42Mflnac/TMMM4GqjsK6WMzaL2J+GaBE1o
spider-2 borrow-the-gap 1 ASGJPvj2ElSFw1vv+e+bCcTDZ4EEF24bcTP+qqMI2vle8a4
spider-4 higher-card-first 3 RtBqcYx2r9EQCmvXSJvRc4R+2v2LPv0IZQ
spider-4 borrow-the-gap 1 zcJMx2CDeZg1nLNU+S11k6wlIPjr
applegate save-the-gap 1 LS8sTmF89WHrxIwtOPyvkv/6WOQBDkjnBZ4Ic4mLIJGIQAg
spider-4 higher-card-first 3 bQls2mDXkq6LpQ312pnC6NET5QRO8pHaBYhzG5tewAMvYg
spider-4 empty-a-column 1 Aim58bFP1U8tnpq/aZtboyp+/AyTiE0r/1tFYZNTcQ9xdNr3fDzR
spider-4 count-the-turns 2 A4Rr+7J54Aj1rMX2ojiJ8Vk3mEYQzzLHXGiyNGU
spider-4 higher-card-first 4 FzUp31PP+eVpnkS438MfljGTTQQ5jJoKIL4IQ7jumC49nQ
spider-4 tidy-before-dealing 1 AS8c/n8bM0nAS8HnGx4QdggbaryLeknqmHXRfmiL+kwITZYQXwiTtrbJXXvkcdj2SWUbcJeqcYE
spider-4 share-out-places 3 WbGDY7+l1s69jGLjsTjBsthENHR+8F+LfYmGqIIba4vss2M
spider-2 finish-the-run 5 AcVHliWZ4XzyTac3TejWiqbR75nwuc4TJNn6F8vzxl48zFCiGVo
spider-2 finish-the-run 1 E0eM2T9QfSeHtZI9bvrfcfK7t7fLgpjmcG+OdiLk7zgkEg
spider-2 finish-the-run 3 G9oYYftlsSu2xa7/thuRbZYu7/Mv7xTaIpQfHto
spider-2 tidy-before-dealing 5 7T+7uqQ7cRc5iVrKdWedo3h2WDdoqKD8Okvh
spider-2 empty-a-column 1 BAjYE9AZfJcqW4FuxtiZ2o9w6znm7PS0CRKG5XSqSmAgtTHourkdSQAJ
spider-4 finish-the-run 1 PjAkEUwkVVdRcH8zGo+xtT+IZ8L1AlZsAb+IxcdjrqYIOcimdQnFTs29kg
spider-4 turn-before-joining 3 D+yFg10TSvwU9z088hpUlVKlChQJaiouZH9l
spider-4 empty-a-column 1 twD+1i7KigLRRHC2MO755+w8ZpXiS6WyoLnkpsFjS8w0sDXyBFfqviBVQE5jEb9whtY
scorpion save-the-gap 1 GtKzlLtfRhJA8G/6WkoEt8O2Pat+VMDUQWDmVr38
spider-2 make-the-gap-pay 3 Ak9kUV9dHaRQzryfoXFNy4Kh7YPux3mwJQ
spider-2 finish-the-run 1 Rd1QtDUN8klTE5AsFKTdwpi/wSFMy7RXphTaQM+hyCBOGZI
spider-4 share-out-places 3 EMA/cVR4IJ4fgJMkLzIPD1EECHtohv+D7HZnTkCahv/GiD0z3Thg
wasp save-the-gap 5 DQNlQHPSQPwbOpau50R5SOve2JauwGRbOesrPB/gi7NKxmIg/zGF
spider-4 tidy-before-dealing 1 KPlnh3Ng7SBI1kMoHTdygupY+CJWZx0EcwHLNg4D/I5q2w
spider-4 empty-a-column 2 4EVEVITPtKFlBuVOpxSSfufwSfi+fgZBkZYjZPTIIt1a8KnjSQsS3VZryDeI7dAXyg5r2EE
how-they-run hidden-cards-first 4 A+WCDU5+IRlrd+gvD/R3TEHB1DX7x3vlZ8sBJwpQuFKdltNbSMBH58U
spider-4 finish-the-run 1 O6uLHlmXvbTaaoQolX52hQGOVdeDXk0QKl1txzLa
spider-2 borrow-the-gap 2 gwbp4qzxDEIj7mTz/SUpLy2ux9iizj3VNdXgh/g
spider-2 finish-the-run 4 A2UNx+MZKBnyFx+Y9pJod1STNOED5hYJTEAvFowE7mSTM5x5vAZh8K8FvEo
spider-4 keep-to-suit 1 L82xlcP9m3VGVAts92ivYHNZv+6tI2jyW7x0ow
spider-4 make-the-gap-pay 2 iBuy+FtIJ5vL+kgAvFRF6o69738qrn228Be4Ua4WLkz83Q
spider-2 empty-a-column 4 KTqlrXXL+6sS4k1syOXVBOu15B9P321zNy8vscyZqvJeTLzBkQ
spider-4 keep-to-suit 1 Dt2WghHZSaUbZJuOiau/p/WyrHhJFDTmwhBnqA
spider-2 turn-before-joining 3 U6yUh8FQtiyutELVJuhH70xdjXM61pSl
applegate hidden-cards-first 5 ATt6b6cfObF/Jy8Id7gTRW1pltjogmBd7gPI+Sr11NOYBAavqlA71YU
spider-2 higher-card-first 1 LzBQTmI6VFF6U0EdBduSHVQpNClhLOC2UqGj
spider-2 make-the-gap-pay 1 Qrzg3wlaPwGmwOav8Nj6kdpjKyCgLRi8MRBd/0guAA
spider-4 turn-before-joining 3 QvNXFM7VDi5I/NtmCV6tupikf2yuFdaHKLKZ8JPfuAa5AG9qJdF0Q5Q38f7NFd84CcJpAA
spider-4 tidy-before-dealing 1 yaSiFXe51OuxOZW3C02qI4J3aeC++Cr8xTX1TNPOtVs
spider-2 finish-the-run 1 AU+fJ7KlkPsYA76sFcfWPEmHoZ/2L46xtDoJyiFeMKAR8JWf0nSK
spider-4 higher-card-first 3 AWtTLhes1zTUeGHU1LtoXpNkdGNN/n2NW+awGwLMREmNNITvmjnMHQ
spider-2 finish-the-run 1 hAnLfgsuAILuda85+P9QMk3HRGB+x8KYwgd1vENxh2I
spider-4 count-the-turns 2 AUs/o2WcfBawXg0BFNJv98wjFBVSWsXOe7Xl
spider-4 turn-before-joining 4 A60gzhNivCfpWuc4QqADTK+Uhspg0R1isl1nasABil7FdpjzEQr/HAfwqgmOYEg
spider-2 finish-the-run 1 BNfVnMoYH69Z9HeXSJ7cK2qF46aZ4WM2vkilgHFLPBTYlBo
spider-2 finish-the-run 2 AbaK1dGS9TAjHe20+yRRekORzE6EoiR5XV6qKg
spider-2 finish-the-run 4 AUElzoGbT7odkVGkgP2eUjL41ArLgyy64jZSxvDZyXlW0g
spider-4 share-out-places 1 Ha1Y4Mqq4qC851em9a+sHp1EcTpapKc457KQ10yHFxs
spider-2 borrow-the-gap 2 NldRO8s1SFCe2BpybwWWNMYgXwJUJW56crhLvP4
spider-4 make-the-gap-pay 3 BGKNlgsMEkB91HcS1cG1/v6yoSg619S08WzZzL10/VNEyNgMEkR4G4fW+kDSgog
spider-4 tidy-before-dealing 1 DsBHP59uhvttATb6fWrALT36rL0ol7icgtYPpeomabjI4Ko6ltSiPV30dpLwCQ
spider-2 borrow-the-gap 2 ENhdSQUfWRHsKJ+Z4mf8jMmZzYrxMyYswHwKaRosoVSepN2OC7OzUA
wasp save-the-gap 4 AVlAEVpjZ2sQgCvUC+a6RyDmlAV7qYbnf9OFclObhIejVPfvBEU
spider-2 make-the-gap-pay 1 BfI08Rs4HrR4+FmqYjbzaFpT9D768QtxcLjR5qA
spider-4 tidy-before-dealing 1 JLVwsmh/tJYEsNFZDDaQJtZZom6fUdSEe3edqSGyc+L6eB/tBffjllE
spider-2 turn-before-joining 3 1sg71CXZF6b3r2IShVLISPnWRb5pEcBBKpTsE5mA1xwRRRA
spider-2 finish-the-run 1 R54ScD8AYaBiONmFZthVigajvhduri0plTr6wn5GQto
spider-2 finish-the-run 2 Cmy3T/yMCOWNE7DYUiVJdLzBR4IDJ1OQnw61ke1DFPQy
spider-2 finish-the-run 4 WbjdwcbrTC/mRKWoDZGYkYjRAXsDPHhghGsBBtiZb/Nc6WheygDi
spider-4 make-the-gap-pay 1 Dt1KSkuKo2yvBL/KSGrLafaJRzyNKw
spider-2 count-the-turns 2 HifFytxnB7jzHSgn1uZeYK0
spider-4 share-out-places 4 CTYfWxy0jGK9XeVOTFVsqFpA7pssMu7W7+fG5o/RSQutKMwcgTCV
spider-2 make-the-gap-pay 1 MXj4Efta0y2ecZsLzLVizM5r
spider-4 empty-a-column 1 N7dqA7Fot4C1H85ZiBnJ1/yCs77YY5QhfkrqQCo26rv1qd3nraI0wunUEKl5OyeU/Qk
spider-4 turn-before-joining 3 s1eDELqdj4PwzMCplIjFHIPOlCwryik8L5uMdxP8SIaU3/t3mA
spider-4 tidy-before-dealing 1 UZeTtYE2FaxTiOGgx+l3/gEDeLl9EyIWRPxFbbyh
scorpion tie-no-knots 1 ASMD0N25/+rwyvTwRll/XCDKZM7c5A
spider-4 higher-card-first 3 AnEaukZXcfk4acFcuJSQ9p0lCNBuOE4iWgnmG1BjEG4hxmrMMZ00Sg6n1Q
spider-4 make-the-gap-pay 1 BW9FN8GzcZDAhvo3EyNR20UfZrxOUYamKVLbzgQoX4Uo
spider-2 finish-the-run 2 ewg5/g7SvetBJf84jf3NNisxRgzhYCOKQwASR393VqAgrQkuUNmQ2VJ2MgI
spider-2 finish-the-run 4 IGY1O6Pn5n3IXDQ89qRKfIHN+SkdwtpVFmP2HF92K6v1WYKa
spider-2 turn-before-dealing 1 CDKENI0bLaO8Wn/T7wu8zfz49Gg
wasp tie-no-knots 1 B+X+OLTOGWy7uM+6VgRL6rHmVCub+XEGNpcBytLHJnIv+Vx7zT3P/Q
spider-2 turn-before-joining 3 S2Cx1wtL0uXpnxuAeGc18soP1atDTv7KACJ2IuiFFoFSOT8tjQ
spider-2 empty-a-column 1 ucvmXdzlQeGTFeLtxTCdorycGXyowPNF5rY328GXa62zep932Q
spider-4 finish-the-run 1 FZYLrWAmo6LiYQw5iX3caO0Oi44KtW+oO8PT437f5DJex6MK2u6i
spider-4 share-out-places 3 WeIM+I9raoXVX9pzdwLd3iBCtA9+9RKZ4FyLpcR9w56rcN66rwCrhRCcUA
spider-2 empty-a-column 1 tocyLKC7DnkJ4c4M/TnCafzwCd5KS7rezgpDF2FZ
spider-2 make-the-gap-pay 2 e2U8OUc/hqRKyyfN6WuyFeu/vq1OjhAl
spider-2 finish-the-run 4 FCgn0aRxf6xmDtMdMYll+ejHBH0qizjMlFqCt6XzmkAS
spider-2 empty-a-column 1 Avb6uJyTlgWXfJwOS/rRgPzTXBWwh8oeTfOL7AFaNJvZ
spider-4 empty-a-column 3 DdVfpXWTmGOP71xQ3gFDAnGCpuCRXUhikiPZRLAVYQzYD8z82Jtp3icR
spider-4 turn-before-joining 5 AT97RSSX6x8Mf/AgwAwfM+GAv4iTZhripdHlhCoKlZehhjranAjd
spider-4 make-the-gap-pay 1 AgfmsyAw6lRUg9OkfyEsV5OcE2TP4Kplaw
spider-2 make-the-gap-pay 3 CGvrHrggW00lkQy0MJdWEhBuvhVLsBWtExwczRfaU60
applegate hidden-cards-first 5 A0D6OjY6xslbtWdLZGWAOdA0RA7cumAqdmtCRdbuHOxPhUF/KkIfK25aDw
spider-4 share-out-places 1 yef9WVq4F3KIHkqccd18Fz22t81Dew
spider-4 count-the-turns 2 Ac652g0Cs8oP/rblp6v7dEsebKbHQ2ba9bil
spider-2 finish-the-run 4 AW1cza/eGWIiq+ISAz6mF5lhS6C2qg
spider-4 share-out-places 1 X278WMPAsKuxP3oc1ipTA9SkYN4JrJTqeqM
scorpion save-the-gap 1 eCnTtrtkEoYT8D/5tSM+YfV63Lil0ets7vcdOJP8M3gwCA
spider-4 higher-card-first 3 Ahv8qCYXJj1WadlE0R8hrDAArD+arQ
spider-4 tidy-before-dealing 1 AY/Uv8flK3zqO2vuf0LXuFZEJhMTtO5X+8stjFDoZOFgh+oz2EeR
spider-2 share-out-places 3 mVX/FKw3DlAhpmkBCO6yMR/WKkopk6POqbMo
spider-4 turn-before-joining 5 J5t34ER5A3ZTLpfaVcU52VHBqTjextyaidi07zVl
spider-2 empty-a-column 1 AZZXX/gduaNxREymtn1f8h5kfg
spider-4 finish-the-run 3 VA35Z5xNwC4ttB0V8SUaawTlP1dfvgCb6SnfbK6bZbjcNL3OjM04AXlpAhJ1r4XgIQI
spider-4 turn-before-joining 5 A8A/xJaBI5chlGfEaGvXepu8Sd2LYhL/NQujq1vBNXObbHsmnQ
spider-2 share-out-places 1 A/GOPu12CFsA0ZSc3F7d1SnzryQoD6S7eMxC/3DjLDng
spider-4 count-the-turns 3 sss7EhD1HmqKDmUQU8XSwVbDPEhHwE0skIVjUozqf/I7F5bV
spider-4 count-the-turns 5 CjNleilLjK1tBGvq+mSMpWPgxnKTboj9KqKCEWU
spider-4 make-the-gap-pay 1 LRaofnLbAWRGHRb5MlO6srxjzaLosHKYAxjC8dp9Nts
scorpion tie-no-knots 1 KOHUEzyfjS9nndlgoAqvEHu5lqfUGD3zZvlV6eDGdsQaKvCD6FlH/A
spider-4 higher-card-first 3 Fs9zW35FmflzqfFNLUEoGtfD
spider-2 empty-a-column 1 LU069jVa9nP8gdXrmA2QHqCklcef6nMh
spider-2 make-the-gap-pay 2 BgGjiKKCirh35VSfO1JZhzV5ZsVsVEMLwFSl
spider-4 turn-before-joining 4 Xy1qy1zNcvojSZKPuf3wHWUXqfCaXXaSf5kG6xyiqoLcD2jfP/c3ce7Q
spider-2 finish-the-run 1 ah+5PG9tGcCdg+Bp5NQo9C47zH6S4ZvBCULSvffjqV25OBW5u0o
applegate stock-comes-last 1 KDCQk40uANu6J9VMb77IheG16NHoZx91ykyLCA
spider-4 turn-before-joining 3 AUrzAG2LZ2l4hFUmNo9Tf+m50uYEwYKL/Vz9RTAcyg4KTJ2DmA
spider-2 finish-the-run 1 EwGd1JRy7LgbxXk+NlLpRwLznzm2jRFuWbzvVjLCg2o
wasp joins-can-wait 1 E3VD0MD7zFA8Z3NCgfmiguI8j39jwFq5dJjpE3yecgCktPsG28l9
spider-4 share-out-places 3 CE0KKtAjDb29oOlyOChyg82H+CogwqlRS5oevnUnl9Nd
spider-2 empty-a-column 1 PCkews9JOSGl7oWVI1RsvoZVp/t2YQ7qGynm8KZaxB3rIuyR
spider-4 borrow-the-gap 2 H2q6OTO5V/dZPd2fp0kyyLRWOqKlYDmbnymA8P0Gr+FTEYLAULC2eeXeKinzVw9G
spider-2 empty-a-column 4 CxmmxJSLwmjuXasoEFHE1TcUa/D/soMW+C9gFAj1fnffwNUBm9E
spider-4 empty-a-column 1 D7YNRhdJ9JtCMCadw9eggYSSMY+NJx7RZRcxYsDE7AMpZht24rWPTF4hH6Y20Q
spider-4 finish-the-run 2 DBy/jrz4etatcqd43OEhCluhq+VNjQEUqsHmIAJFE4d57MpUDlGZu5Qq/4xULBI
spider-2 share-out-places 4 G8NMLw1c4gMmcmzklvGA26d8rNwl7a+mPlmg8N34y8lKIA
spider-2 empty-a-column 1 Aw2B/lSwm1Fq75lngTwnAc0OhgolK53vz/T0f4DeTiF0jqE
applegate stock-comes-last 1 A/6R0OdR/3riZORfwh/XRnzKUBJgucM
spider-4 count-the-turns 3 gIZ+FZX6ntZz2X2IaZ4+2mMv9eqMK+HvE1jC2FeQIvDg3Q
spider-2 finish-the-run 1 PhcvNYnKGz1yIUsgAtAJl7awasXn4u7t5/dvJfJ+6g
spider-2 finish-the-run 3 BPxFJX8UaE3O3r7ypMGtO83IprzJ08tsbQ9HV3zzyNI+0g
spider-4 turn-before-joining 5 A8Y0pJn+eqOSXDZSqpThPh3etZ3gk0GUXOOm8nCl
spider-2 empty-a-column 1 AQBN9NQtn1hzC4ojSCRdQLBpnrqhZj6ZjxBaulb4/xl2uNcESQ
scorpion tie-no-knots 1 EHSZNn/KVovLp5RUmfhyC/s2GklJnXQZW3CmO283nEA
spider-2 finish-the-run 3 3CeTVBc+pTtK+ATmK5M1b4y0Bfday5jSrVubqfUdNaEy
spider-4 finish-the-run 1 S2p33xLJRVD1DN6BunagBf17Fqg+jbDhTuwRomfRYKMnjnMIPS/juaowR035eQWC
spider-2 let-it-wait 2 AVHNs+0nYFsw2VXdiMVm83qeMrbnTmFlsKvlnQ
spider-4 turn-before-joining 4 Hxh2fjYGN7TQp4wW8pkWGv7ThYKOiUdH0C/6itzha5HmHThBU5U
spider-2 make-the-gap-pay 1 A3B5n0LhnW0GLkRn81w8lGTatRCk46wk+OpB+pB1Uw
scorpion tie-no-knots 1 B2LLsQp6TCi3QMHjtulQ0opqRixAkYTk/HIKVecAz2RPNqi9
spider-4 turn-before-joining 3 BfXw/FTrInrLqIAjxGMvW2J6X90J9jpUY3jsRKo37dQ6GlB7yNX3O4WZjbEr/VA
spider-4 keep-to-suit 1 FaMqyfljdXEnxmT8Z2yjEc7Bz2cKsIWpMVLOu6FdXjjN9AXg
spider-4 count-the-turns 2 AQrxoauv+4F1y2zgQz/xG/M/N33iKVGZ7uIiOi+nuaW4ailoGogvl9FV
how-they-run hidden-cards-first 5 AgLt4JidSsq2gD6QpuEcY4J4TwRpQ8aZL/5FmCoSkC2v7+v/22Qso1RxxQ
spider-4 tidy-before-dealing 1 8fvUHDaYwJtTp5N43JCCpfTdx1nPaGKEOEfrGUN7zfQmn1SGKleWoHrVYq/uPcWi+kE
spider-2 make-the-gap-pay 3 DSOxJPooxGkh2VPJurr8g1wx4HRnQKNDPQ
spider-4 share-out-places 5 BzjcKRRPe3323skVCoKJO/mi2UdGBpb3pOyWaN5yjjuQWORk/0xW+HRALzNGkybmWdU
spider-4 higher-card-first 1 GWhHunbLdVJZC9wIc++dUCNO7V5YteSy0zQM0WsxJ75R2w
spider-2 finish-the-run 3 AxxoDOAOD/d24+qJOveipnGZ/pFmbVMJ/IFIFto
spider-4 share-out-places 5 ATyygDzDZpTz36oJZ01JwPTKL9dpLsGPO6pFIsZGMPtGj//W+8wE6n2FFYJJL9gBIw0
spider-2 empty-a-column 1 OPerTsYG+atxAsNpfo3nTOxEwo/3s0Vp
spider-4 make-the-gap-pay 2 BUiBkoBbFa+PLPmigwBTPDMkaDm11TlYNbU4P55Tz10
spider-4 turn-before-joining 4 enhhyZRwzLQSe94YjyRDxgbES/7eyKtIhZXua7LABMV0esrd
spider-4 keep-to-suit 1 BVp5V2PaH1fRPCXo/M40AfSbQdKO7GrCaA7FwpPZGlE64AURD0eH4Rg
spider-4 make-the-gap-pay 1 AdC7lazY1U4DgOwfyPJ2jtwaGN9j4BQ8Z3Dss1zuUHuKIA
spider-4 higher-card-first 3 tZGKN4QwnndGlOXTSgiuMqwCWqpXd+NbazaBJQ
spider-4 share-out-places 1 X1p0daww9Gn9IUZRqql+HfJfu+HAtOY7y7Xs81e613Zb
spider-2 finish-the-run 1 d6WAgboSpWE80MnU67PhAeztymSHZBPh4LZ+cLqFmykSEg
spider-4 count-the-turns 3 An3IEcpa3mocyiHCdrjzBdAdOeaegUAYIt+ZZ6I
spider-2 finish-the-run 1 H114nof6PEA7zTmD2TNL6jm1NeVKwD1xIxTLhsa1ag
spider-2 finish-the-run 1 FX8J/3EoctL763oA9pC5hPael6rqH/6akYAE/IycjKo
spider-2 turn-before-joining 3 Du8RC/BOzaZIiWo3yFcy0zgSrz6xbTzEr2HPPbYCY6vAwl4Mo1U
spider-2 make-the-gap-pay 1 AzEBJ57pGpIjk45z/WuJlV7jaw
spider-4 turn-before-joining 2 CLkODZD/h+eYzlt5ON4MNWIp2pLx6xBktkH+6R9Wy6GDaCCpMkAwbK3V
spider-4 turn-before-joining 4 2oJQQLGGH7VZGai/SJfwdUpRMQZuU/1R4S6ZYzDu4cAidMYdzcxwVod9OJ6ZCA
spider-2 empty-a-column 1 GxZqxEkPO7lmrq+y8eZmyPr0kj3thL0Yo96FcGct+nHJWQtff6TuuPZsCQ
spider-4 higher-card-first 2 CEXb78SL3cstsL919yoHcfY+/TOeFW+JgYSApQ
spider-4 make-the-gap-pay 4 CaJFvJuiQX5E7dq1W6udotxSXLkX3YtscA
spider-2 empty-a-column 1 A1NMq9UExhjOm4PGHRVo3He3n+GWHXwH66Va/kiZ
spider-2 finish-the-run 2 BoyndoWzQ6p1FC+r6Zdq7kgNNiElYwx2Iq8HJJo
spider-2 finish-the-run 4 Ay2ROE/AURaSrELpQp9cGfiPnWvUHzTQNRNtDQzn
spider-2 make-the-gap-pay 1 7oroGEHvbIL5/fvH6fEkQ3nQcgYz
spider-2 make-the-gap-pay 3 RBpi0dGg/TAkvpLvzfW+7NVwnXekC1duZJqJ/Q
spider-4 count-the-turns 5 u6E3JkeuZIpDZAnNwinbcOawwH+So6STUC/SUC2aXQ
spider-2 empty-a-column 1 Un9v93ECP7oHUW8W5m55FClT6e7mjKr3BqyZ
spider-4 higher-card-first 3 D1XQ5XmoD4NA3T/Eyqet0XahVbHHRCs
spider-4 higher-card-first 5 AU5Rc8REAaGh2lrTv6CYM3QJww
spider-4 share-out-places 1 /JYPdoU9Esar4oZBS9yl//G4927CfCMUHBfJpMztKA
spider-4 finish-the-run 2 AxFiUCXZ7la3QRecRbLnTloVqFi3qTeoxqOq8ULvNESU6Jo
spider-4 borrow-the-gap 5 Bv82XnemIwdbG3w0wD0HgcjkarrK6sPiX3APvzT9qZS+vgc085H72A
spider-2 empty-a-column 1 Gr+/fZoHGQSkidL05MTl/3/aGR0/dKkLK/UlUwC5Vbi7TNizn8ACcwk
spider-2 finish-the-run 3 PY1gQZI5OwnYqT5UwLhqtCNe5WQuysyYCOXrmkuqZ8xUF9MKyg
scorpion tie-no-knots 5 FwhI3DmRnopqU14vX9IwiX0REs6V6lPd9JeJxeCQXzOt7RZwh3++/A
spider-2 empty-a-column 1 BehJ0HvRCgwA6TUw2y9dS5QEv/UMKWiUVKfwK4sZbyGIQHxQbU/ayQ
spider-2 higher-card-first 2 JTBpboHCmTqHkCUonVvNrD0t0ONwiUx78S0
spider-4 turn-before-joining 4 FkY/jisK0KjqiOJ9GNP0FF21sFFTB9WQHjnzhjSPOFvH5UwvSK5Y
spider-4 higher-card-first 1 uj+iJXfElt/tcHIEWNlVtrvf78HyQLuy1mTomiCLcZ8b
scorpion joins-can-wait 1 UAWIwyHDpKzUFOJ2FiVYHVRXu0R1PRpEixQmsWSVInnCzYU
spider-2 borrow-the-gap 3 QDMvbU7n9AsMsacw/1n/ALC+tAIMFMW7UncXbQ
spider-4 empty-a-column 1 ZcDwmChs/956VrMFbSg3OCE7mWO/R3QMWrayp8NbSmjCaDjt1EoR
spider-2 borrow-the-gap 2 Rx7uYtpweY7RWwNMSNUnBmeNnirLQTxAVWSOaNW3ao5s0Usgx1W41g
spider-4 turn-before-joining 4 Ay3fAbDNN8THPBZMcPAMCKWzqFIuPmrMMknWylBAcHFZoelWwVxd
spider-2 finish-the-run 1 A7mtz4JuGrR9c59btLnu0wcFmfEYuOpXYGgIBlL5kLcwCIUS
spider-4 higher-card-first 2 ExNEJqPpW1DLKWNjJqoOdpPThtv1bRJJ/olUK33dzEzDnQ
spider-2 turn-before-joining 4 ClJoPWD+pkABxbGjEmeJjD7/cascJ7AdGR7vHPGPXsYW6tXwmUS8wLJnJfFb2ZAA
spider-4 make-the-gap-pay 1 DxDmLKnzEMZcRwYBZxzmvvh0MHT3dnCr
spider-2 finish-the-run 2 OFIIQ1um5yFcVuA95VAZukvc4snJrHQY72GuIUWvEsdq
spider-4 borrow-the-gap 4 AVgE+i9wzEoQQ0PaaW6/Sa/qJyJ42Ky7AbPluK5pcWT3e7UwTbt31Z2c0A
spider-2 empty-a-column 1 AYeSuhvmEoHOrRg0g4WfoU+b4CK0NkWlvOOVQklE3h/ThfgN9/QyKEE
spider-2 make-the-gap-pay 2 BeLtle1cmB2mqBwYaDVKKBwzwXgUt7YOpQ
scorpion save-the-gap 4 A6IxcSXP5oX6Y47zt5UDSNVZKJlDEUvHueuTM2Cu+HuF
spider-4 make-the-gap-pay 1 FH1eEuqzw+MkEUSBv+b3Q+NuviwXiuYuLSs
scorpion save-the-gap 1 BHTW+cAWC+IEOkAwtmAMwuO3PKpnq3E8a/uahU8PIIPFwA
spider-4 higher-card-first 3 Ac8e/HNt/dqXkLvVTn8LKH+zbR1AKtGOsoo9ZQ
spider-4 make-the-gap-pay 1 AfS4B9CaTSlmWUM7qow0cbPZBmBr
spider-4 higher-card-first 2 BvQV1dZspiUIxhnNEflbmuLSu+VWeBBjGoIb0/DoYAtoYJ9+xdrw1Q
spider-4 let-it-wait 4 myF+ip7gq2FtQKZQYJndtzwo7/A
spider-4 finish-the-run 1 BBMRJr69KeOcfCHz7IyFpTmFjkqnumoDzkn3/XjvO5N2fw6EmZhyiJQbSg
spider-2 finish-the-run 1 A5+F0xxB4mvEr6B6x18ERwglqYQROEG0RLMAzN+mfPUBpC62yg
spider-4 higher-card-first 3 IhPBlkPZVPmokNm6cD62e7XAN/zX127uTyCVBB6anQ
spider-2 tidy-before-dealing 1 BkAxnRrsyoZq7qmlxcKGWUR2jCZOcsixsrGLCF7MsQ
spider-4 higher-card-first 1 2fYjciE3zybM0ESRrmTdt2qD3HjJKFeDfpHSr7VjdYY7L2A
spider-4 count-the-turns 3 YZ+MfxodjCFJ195vBYvlMwEdtM9RDzT3iQCq
spider-2 make-the-gap-pay 1 nD13cjpc2sg9ENThy861kSlk7l6jOdpxVCAqXtjk2msz
spider-4 share-out-places 1 nEhSyHdhKKvohv4J95piEIS6DCQvT8g/GIpWbsSJaCA
spider-4 turn-before-joining 3 kJjudJIxVSxWJNOz6DJlctOMnO1dw9MS8lc9a8cTqH0b3wXcCOknxPMx62OMA1PI
spider-4 tidy-before-dealing 1 hF+ycBPKhw6F2h9u1Gk++dIBBe5BBe6e/bEQIQ
spider-4 higher-card-first 2 AlhKB+4Lhp3Ee7MGakgRB01Bvvy5Y/ws01phEhTIiFGM3Q
spider-4 count-the-turns 4 AThEyWkIzY8NaML2IBYyn9CSSg8kfTWHo+ulKEHtZQ
spider-2 empty-a-column 1 AnW5bZmSQGKrLIHNA9wzMiYkfz5CMrIiIQ
spider-2 let-it-wait 2 ASkhIsCdqLc/LOo5SocVLpRRLJjic8T5VGQq
wasp save-the-gap 4 Bljou5WtcQyS9/5WIQ4bKWd0/XMhcUVH59ssatrAziLCGQU
spider-2 empty-a-column 1 DDeQbEiZt3Mh2eJoOo48WDDLIDBHjVZJLVEh
spider-4 higher-card-first 2 C8Cp9EitlOJujL3uWI9Ss09qnyNzpX1lJ6Rydhp2LmYwQpqUXQ
spider-4 count-the-turns 4 BBI+d1TyvXRCDWZ0E5TBjpkqNgHcMJsGms9aUQnu1Boulx0
spider-2 finish-the-run 1 bxIKriQKYXz3l8JAMRUYp/YXooauUba83h6si8za
spider-2 finish-the-run 3 EIRx/DsfEn0ca5PyYP5g79CzcM8HU+6RMmIJNOBgBE8a
spider-4 turn-before-joining 5 AR2qKj1LS1K4O3PhrkGJ/boFPV0iSb+gJ3XN/2gbbRe547mrXQ
spider-4 share-out-places 1 AzizS49pSuDClPMfrne1e8r8xtX21At7QhxTHRJd4w
spider-2 let-it-wait 3 AWvhhuLjsSf0aR2hdxiYt0r2GnSl
spider-2 count-the-turns 5 PrXRfLKqVIq9zt3eWZAONtU9RCZOgNyXuaniXQ
spider-2 empty-a-column 1 L77qX9lkJ6bulIptLm5o++vTxj0PE43zdToT9K0wdaKZ
spider-4 borrow-the-gap 2 Gr1oH49KPkVv1vaJzgyzyMxqlKqin6vM58pqpqnES+RZLNdejM6L1Q
spider-2 turn-before-joining 4 Hc0/2MudumdI55Gzr3EC3GbtpLXhlRSzbY9ruwh/qAqPEsuUECgi9AzA
spider-2 make-the-gap-pay 1 whRJ9Fi/24jFUu7bwCoE9QbgdvsJj6/mqA
applegate stock-comes-last 1 AsGZwcoGLUIIlFHG42Gh3nVr4ppoAw
scorpion joins-can-wait 3 BTneL0/rzuPrr4jFUrEMiNno14yUsOyz29QYE6sxbSWHUemj/A
spider-2 borrow-the-gap 1 CoLJcHr6J42WCDCNSaFnEblHkYACTMtejTzovKV2jSs
spider-2 borrow-the-gap 1 Bcdk+MhYdulcamfWEyLiGYXr
spider-4 borrow-the-gap 1 otayICRVJ2K547pBjVo9ez3++uZfeQrr
spider-4 count-the-turns 2 nalsjwssKs/HDL6MHwKx8WEt
spider-2 count-the-turns 2 IE0oE1uWH815TwRyw1WGrQ
spider-2 count-the-turns 2 ExOFsznkWFNz52V0bAN4cH9GWK8/ird7Du0
spider-2 empty-a-column 1 Tyzl6cyuT/g4D4qQpIDpLmiu4xud/i6zxCrJB5k
spider-2 empty-a-column 1 e/7PCiG45c4CZ+0Vh+7t/NT9U6gIYNrq7EKrtu9gmQ
spider-2 empty-a-column 1 aJZHvTusavYVAi6uJzTBcjvesDvLK3wtYQ
spider-2 empty-a-column 1 GHJmtbHkt/G9GF7Oo5BaSf0JYKr5gy6O8z+pqB0CW9k
spider-2 finish-the-run 1 IlGcAwoXJ0GL8SRZGZH+ef70Ztfc73CMwOW1a4GZ/Z6Ed/I2HtHadTuFgg
spider-2 finish-the-run 1 EZbcDa9bVr4J6BWjofPsBb/Ak4CNuoysmXL3ZxAl2g
spider-2 finish-the-run 1 B/Z97a0wMdyVRCfWIAgJfXeDLOMiCbJ764DsmYca
how-they-run hidden-cards-first 1 AhghriGc+iCSzqju/g7rAKg+ktODnu697eoJN9qQ
farmers-wife hidden-cards-first 1 Ak0XSLWTKtbMrF8zJhS1WQi8WFSs5gv+ONEfxtRHwNugGLksXAxjGvAGvzmA
applegate hidden-cards-first 1 Djs8Z10/b0UmY+buqg+lOMhD5yBfWdFgVyTJxsBoWPKVBTgXxQ
spider-4 higher-card-first 1 nzvsdir/jjarWy3MFaXwE0FAUvJRjJIFxgcq8bFY3W2Zs1+HFBYgWPJT
spider-4 higher-card-first 1 AdGIcs/iu+t9PiKbOmmuFxbKnfK6SO47GtpNv7TCYAY+mBs
spider-2 higher-card-first 1 B5RAB1FQ5kn7sS0JOcYZc6WL3g7SMRmC7zoPTDYLVqBFwn9T
wasp joins-can-wait 1 gyjDQkGtbcPsG2phNErf1o0uP+eRRRmugOd4hG6K6bBYhXLqDH0
scorpion joins-can-wait 1 ApkFanhyKLSAADsRiZU1LRnbDvY/StCQ/Dwn136J0vPZFrw
scorpion joins-can-wait 1 0FyoTQTX4/xDg3v5h3N8MtOYanU3KtLO+ZZQRKpN+A+LBVb8
spider-4 keep-the-gap 1 AQEDrzfWIG2TR9OBnIF/IwJwHlhCdr//Qz+olAZCu02fD19wYzgaYgBqfywlxg
spider-2 keep-the-gap 1 06JKI9ykeDTs9XJbWpcVbPpxRyYPGhkDXsH4tT1qVDY
spider-4 keep-the-gap 1 ChmXOc5t6iUyf41c5GYxVpUU92y6TMJyuqX8IvUiaCM
spider-2 keep-to-suit 1 Dg+jbo10S7r6wPmMuZShKvkD5g6il+M
spider-4 keep-to-suit 1 HB0FHOJ8HeEJjmUZrj53vVHS4GPmzZJY988pEOvU2Ckxwtmb
spider-2 keep-to-suit 1 s+nT3IPBlr8ZzS7dFaapuUt0yUkcYw
spider-4 keep-to-suit 1 tN4/WLj5huJiv2w3cUDIawf/aU/wMxTIz0MNXKL2Q5s
spider-2 let-it-wait 1 CD2moybYDBicz9m3N+zfYXxCtj6C7SBSks0+FMoo4Mlnv76T6FE
spider-2 let-it-wait 2 IxVt7bk1xzNYuiuhzuWgxJhz0YJzpQ
spider-2 let-it-wait 2 a+yetljF0idiMfvWOK6NSC1bzaIf9qZdjxlblwRnnQ
spider-4 make-the-gap-pay 1 QHnrwWzzT4zVaNOPvj82QcFjQfyd2/K68PkBYLXj
spider-2 make-the-gap-pay 1 +WmXbE7P+1hq8JOJmFf/xO5O6w
spider-2 make-the-gap-pay 1 DXDFfwWu+byFD64si1SG9cbvKw
spider-4 make-the-gap-pay 1 FwB237kFXKR1W4T8T3Yp1XhSJrdr
wasp save-the-gap 1 BQ6uLaSHGi6D11j6oMwhwLQH+tgAxJNUnQE+
wasp save-the-gap 1 AT/XDACcw2jZp2lG8F2isdHtvGIz4KN8R9flp/4
scorpion save-the-gap 1 EbbnPJbz71hkoR3dy/fH3mBsl2/1M75XoQqFfHlsnT8
scorpion save-the-gap 1 reuMdve9yabf+0Zs1+80FTvvoKpC7WgbYdJKuR8xsyHHQnyFy+08
spider-2 share-out-places 1 cLZS5laTQiFyd7Rr1MsroshejeuecwAl7mdnYJs
spider-2 share-out-places 1 KDoik4KX2AzQlxTg6mFaaIf3hAuQ0yoo
spider-4 share-out-places 1 Ass/wQVIhi7H4QoAG49c3e5PGxWWbqvYsLDittMXDEQkx91b
spider-4 share-out-places 1 AUXAkitk3zptyl2wCR892yGq1aDr
applegate stock-comes-last 1 Afoa4DMAnKx4t/EX9lEpnoSU0d/NP0qSiMfD
applegate stock-comes-last 1 AV5hYCCN7oB+dfl2QTHU1kSVthNGCLdUCFhD
applegate stock-comes-last 1 Afoa4DN/sj27YH+4Qhrex68wASYdxX00yCCD
applegate stock-comes-last 1 Afoa4DK+HvI5W49Osjsa30Z/l+UlR3fIF+TD
spider-4 tidy-before-dealing 1 KRYc9QF1o3TRl1PGDqQwVuW+I80M23A7vs4h
spider-4 tidy-before-dealing 1 e8s6rQneiK+b7kimOYU+TokI0aT/YLXlWQvDF46PoifnFqAbmw
spider-4 tidy-before-dealing 1 9XHGGuaDbdrVxCfduHNKo4AUsNvpmb1nf/b8kyM
spider-4 tidy-before-dealing 1 GgvuSCWuePb8fuk/pZ+TOWMG4dS1kb2855j+Iw
scorpion tie-no-knots 1 ATxHohvi43W1ReZty9dbuT7wYQQk1Zht6ZjQAg
wasp tie-no-knots 1 IV413PDwdyA3vBLm5UrTbKC/bewzhMvUtDxlbnPb/Q
wasp tie-no-knots 1 EAUSOFT+1PJrC9mXACDGNRLLrbHIGcu8iDctdnd9
wasp tie-no-knots 1 I3HgbdTXK0NRzKJrSlteLe6X6xbxSiOiwLA0wMOahtXa4GS0L25B
spider-2 turn-before-dealing 1 B5TloJ0l0uJGjzauPDUZV6f85jLKBg+7sWB7UPqg
spider-2 turn-before-dealing 1 CBAZdT9a3n3P748L65bwooxPqA
spider-2 turn-before-dealing 1 b1gtfOpYJV/+MfF3EoypdsL0eUkYfRunyrSVgd+Y
spider-2 turn-before-joining 2 CyBeLPjJhz6CJwV2BVepH1mx06ZnhnGOgq8xCl7d
spider-2 turn-before-joining 2 C8IYKJ/n29DGE+cDmviZ9IgBWSEQLV3FuUdQXQ
spider-4 turn-before-joining 2 FLiiJXXIYwrKasivIvPPTCezRdwax59T3OU
spider-2 share-out-places 4 be26m4epHhcmp7eNp/UEBECvlbBGtQgg/d2znPxtDenePQLCV+TPw6nLJB/o1A
spider-2 higher-card-first 3 EFDFc+Z/FZSu7+RF/CKi0EBqHYSDGI2IYMsm53uRKg
spider-2 let-it-wait 4 R7Jwo1w8v+mfzSEszUI4vad46B1Sbj8zlVp3L7J4V67yEbIQgvzPId9b1A
spider-2 let-it-wait 4 A7DW+J/r402+seZ+BlgeShlpFHFZ6KKrNnU+yJw89LW2pmAosNzeJ7h6G6wW6D4U
spider-2 borrow-the-gap 3 PudkTYBRnJa0WNPf1Vf5SoDbyCdGvjey7Edgrokp8TnREg
spider-4 let-it-wait 3 AqExMxKT541DvUNMLjjNt6/CRT/tNie8WnKDGqh2jeOzceKWFv0qmHhkn0S9VX0U
spider-4 empty-a-column 3 Z+5Q8TxiLSqsJVel00KSXmXrkvvj6jYsdxv2GoQnSP12GeIsoLByEtAna9UMDa5o6ZsU
spider-2 keep-the-gap 2 /oAtCx+wwGnXENH0cNUnNf3DfjTk/qZj0e8D8io
spider-2 let-it-wait 4 BevSxvoA0w5M8DWILw0alxq6FHdocoDaLbyHnJpjdWo7xHLdx+KUWbno/eJ7dhUU
spider-2 let-it-wait 3 D6sgLsM0ITBfLpU6Pk5iJi/Tl5QnmKZScch11bcyUhJANkmTtep9FB411A
spider-2 let-it-wait 4 /Afn4qFr7UVvwX/KkCB3D/C/y85KlpgDiaqH/q25xI777COZ9xSdLcrTctQ
spider-1 let-it-wait 2 AUzsWXHslCxuwkH9tDBsWH6lE9pNUJQi
spider-2 make-the-gap-pay 2 uATYvYumX9QQ/7G3O+36D3RqCHfU1w7O1Qyol6I
spider-1 make-the-gap-pay 4 AVs+bVtrel22oNxpBCLKoIegiXz0kk+joP94t5To6g
spider-2 let-it-wait 3 IH9alQ1GUbYSQ92plIlKYECd01pz+CVY3UnIN+cMii2j+NGREthpILqp0xQ
spider-2 empty-a-column 3 P1L6L+5KlmXmZeL1jYwbCkvRTWtE49Hq4P+uYTKfTdiVnssEx/DF4/kxXqbU
spider-2 share-out-places 2 ByB2OAe0t5JfMWEHtKpj85xeFMISJsXEu6xjl8adggBayio
spider-2 let-it-wait 4 E3g2h9uKDSPI2tZuH0xeLzSZpTj4KnZGUlPZ08r2iC8AGhXoYhRqcrXaumR63IPpMRQ
spider-1 share-out-places 3 CVUpJalgPTnVx1dWawurB6wiqUJIilNwwhWsTR/C34p+KvJgsg
spider-1 let-it-wait 2 cqtRqEicvuWG8VmVo67H+L5pdWgvTt15Ig
spider-1 share-out-places 1 C52unzaI/VKTtK2DoIztUqH6hd5pKt+h0soF968v
spider-2 empty-a-column 3 KpsILf3/FCJ7hpjD+8+Bm0tseng8zPeEuVy68Yf+ntE654dck8xW10LW5jtNpdQ
spider-2 let-it-wait 4 AXa2s1kU89uWa2x1wWp5e7uBGJaBUNghDJWlRIUpRMwbu5hfJDlj4ozBdc3+qFTwFA
spider-4 let-it-wait 3 lxNjtV7fTibEDibjmLQu9FrEjtZwwWypAOJDSpOr9NXB7f8BNIVsI8hlyR5puJHxydQ
spider-1 make-the-gap-pay 2 BwInjHIuSMYG4c6mrZxBL1mlIk1Ud9I
spider-1 borrow-the-gap 3 AUQyzRJWKdGFAXG2hwm58pG7UqPFCmfJveo
spider-1 let-it-wait 2 BJKAXcZhceTh0qdWLEi1rO3jjzzhAo85G7iBciUTndTTmlkK
spider-4 let-it-wait 3 BuYq5Jrmvrn4q+ssfijSC7eAvOt07M/UrmzsQklBfGIop8sUjSvuM0nUgVT4YzZUn7oU
spider-2 let-it-wait 3 AnTuvRkg+gRNVvqHRq0BKthzc71QSA1srzqZfR0aB3dgxccQoFGhUMksy6nU
spider-2 empty-a-column 4 AQwcbQNAeBnnWwbKhb7JyVx47D36eJq6puxkdcMCadOkBQVuw7PXghY99PTU
spider-4 let-it-wait 3 B9jwtYa7exqetWN58bOc5b/aXvFZKubtbMtBA2We9nVrcfm7XWPOsKcIXzIALNWqklygFA
spider-2 let-it-wait 4 Kqbz1yesNq3OZVh+Ow/5tWUF0uMNvt7RU4yx++/4jzhZE22O0T3Q0iMDoHgG1A
spider-2 empty-a-column 4 Pg1APtYVZpIFJp2XcHGmt+e3PoGD+6vku4dukPWS70lyKvpaOrPhUb0Fa59TbBQ
spider-4 empty-a-column 4 A6USCC7/TRTaOdug3ccHwC++ol+05X0DC2zL51Eq8WBA+Rxfk4auz5wc1uHIFy20uxgU
spider-2 let-it-wait 3 QF3hw/1hdXwTffmRiMv+b0nUeXt/DZ1kHLDvpxQUPL/JDuHQPjR2GuD+OWqlFA
spider-2 let-it-wait 4 ASgQ2jyYyd/rJiJaNJwnVo+HuZSWW4L3j6GdgBY72VkMjLGvZzxiKmgm20UONySRSRQ
spider-4 let-it-wait 3 HWeHPcFAIRpXmjqT+czqR4s6drq2wVreFjSD+HLOkGsx19lGxt+JDAvURM21Lbm8QTwU
spider-4 empty-a-column 3 ARnEp07UfXuZCL2cnSQc7oIN3lwX7M67u5U3W1vZEiZfYKyoERggA7t+CNTQyzGsTJsU
spider-2 higher-card-first 2 A4TuVABGETtx9Kgacd7zULtyZjn6Cz0ZQ4xM6u3f6/Ti
spider-4 empty-a-column 3 IR4OZJE3LGfjd/p8+ZYiOssjfj+K+8DatCJudQEGb+PnQNOPBY275VqkVizDNWRXVhQ
spider-1 share-out-places 1 xOw1IjRTVpxJsCSIyz6hGqO+BT/8Ysw60A
spider-2 let-it-wait 3 /MBycAinKXyHNgHXV1Iv1iFeLYG4dH+njWOoLieV79BPbr9iEPtmSB+0YqBR5RQ
spider-1 share-out-places 3 MwVSVn3rHuWwXdcuf8mbGqIhUFoyNNZU2dMkkdHK
spider-4 empty-a-column 3 DmYE7J9k3MFDwuXZ/j65yaped/jAnibIQjdyxmetov+R2eqQpkKRJax7TXffJtQ
spider-4 empty-a-column 4 ChaXoqkL17Z7umC/VVZ+ZySMizEUK7Dis6/2P1MmAfJMM5miiN2UcJ3QPI34p9Q
spider-2 let-it-wait 4 Q5WTm5kNIyEYSbUP4Hbo6tsfl0OVx90WQ3qnJyTmpNXmeocq97608fo0FOzAXtQ
spider-4 empty-a-column 4 CmXLuvo4j+F45dZDXQwW+WOd8Qkqcz/I5Pqu3lT49zUix7py3BCmD6fUQkXKgyRouXMU
spider-2 make-the-gap-pay 2 A+CDapz5gR4GuWj39Ra32SyD8TTz3rCXa++bxZxqOko
spider-1 empty-a-column 3 hRrvzTErIjEtDNJf+4GcoOGulg7kxVWIbFaMn7o
spider-1 share-out-places 1 n7K0XYnLMJtDVPewEjHKXCFzNATpdvog
spider-2 let-it-wait 2 NZikCYTDZ31OxnMVE3BYNmdwwy3pre4TuuvoBl9O1OI
spider-2 empty-a-column 3 lO01jYJd4IolSaLyXuh+tGzKw47tPg8Vvg5JlWJMZ4YUEDPR9JYC4uJF1A
spider-2 higher-card-first 3 AStL2WJ2erwpKh50kL7Qs+NkkdwgHbn7AHV4+vxKKuBXLR9e36I
spider-4 let-it-wait 4 E2BKYICCirRLZjwccGl9rXkOmYcNnbDDWzk4o2KxRLXT4eXqxaAb2m0Aq91PLp3U
spider-2 borrow-the-gap 3 pDPwAiv9WETCJhJptJTKfYn51JQZ66CKeXBmI/S3PKpC
spider-4 let-it-wait 3 EIscU/tUjxafNZUWqJi3qERU73+2iiyea5hQ0B9DjXiyod44EzUUFPHGAC7NoBQ
spider-2 higher-card-first 4 AxQTA/Wds0x25ucj8VJGfb1JoR9XewLZeYVbr1I
spider-1 share-out-places 3 AgJ+Z3XFJ1Cf4djYGuOe53BVPwG9aZ7TLfkub+HvBFPSIjWIog
spider-2 let-it-wait 3 C4gMR0sQ3zOXbwWEttGG1JSc9GAvdWNUlDLgKqIZgTis1qkeQQkCYIF5q4VFndQU
spider-1 let-it-wait 3 VUnlyeEYFLvc0QAOCkp8ogTVNns8AFvi
spider-1 let-it-wait 5 ARwTM57ZuNVA4hNE6cfjZUip9YEwQBmO30Iw0dO9kx3q
spider-1 keep-the-gap 3 An0QnCmBotdvL3FR/uYN3WdkqeZKlkuF4uI
spider-4 empty-a-column 3 XM34PGNql1MdJt3FuLDrn9oVpmMAjOR53xk/efAPPYOfkHzVUmRUNvVK0ymhGLPd4hQ
spider-2 borrow-the-gap 2 MwRWVGrqZ9ykIkmMvkZKvv/f5OrcWPwNy2ylFO5qXRI
spider-1 share-out-places 1 Hsn0rW81X+el9aRk+ZsWaCfG/Qqj5olgGVg
spider-2 higher-card-first 3 RkUOkjPgWAoU96HHjFyyAuapiagrbJMznY76
spider-4 empty-a-column 3 RFFWI5vOCTGFFUl17Nc/MGq6lOO1UVmrL3r4Xph5YAfG5IYEXOM0AjRAsZSOrhLU
spider-1 borrow-the-gap 2 AdyoiComfus1+aBPePrrbFrZI3L2y7GOEOoBylGC2s66
spider-4 let-it-wait 4 IXMP1HwjXPxh24PAuOjBqKH8SxctZ2YAPHQuNpqztlWYXvWAgKaDyJC/yE/8a85zFA
spider-2 share-out-places 3 Ave8gasUVWnINqoqiTpgjb8DZPpgqojNieOr/XTITdMDHyIUnT4wvrt11A
spider-1 share-out-places 4 AvqdG7rqr/UITyLHayGhR6SyveKaztdseU6RWg
spider-1 empty-a-column 3 dx5UDao+1mvwYH0ID6fAdTcedjmbBnY06g
spider-1 borrow-the-gap 4 pTCeLkq9BkqYywNLa8zvlgQC7O4mFYN06g
spider-1 share-out-places 2 AXxdNMk0FVOsRJl8JzU5iEWEhTnsYH7BUg
spider-1 share-out-places 2 x0zARMo54czWaD+AhdOiR6qEro6xX2Tk2ayJHsAPSg
spider-2 let-it-wait 5 CEhZZFm7ro/1WsGTS6IZIJmc1NgmDjgQU2Pp5dWZxgjuCc3RIeih6ScpZbhBcNQ
spider-1 share-out-places 1 UTFcZ/wEJBKqotx8Y1syknTMhaF05w
spider-2 share-out-places 2 CJsnbDxegXJrKFjWaQd6fGMnWJQ5i6D3VcS5SLi/4Mv6
spider-4 let-it-wait 4 tYfk54s3g1qA+py4KKoMUOEERd4z/mJjSQIj91loLHJiPdCeC6mQ5MzyRDo3f2rU
spider-2 share-out-places 3 EqFn+lhiKwN8/UI7hk8vFMC1Nvt8vY321gBAdOZ7KpIy/sPyCyUYofLmG7mpBRQ
spider-2 make-the-gap-pay 2 AasgJ2b5KqRsl/hzg1dIMjDDwfk3xQkKlf8Subo
spider-1 let-it-wait 3 Bzvk8mHLYDduHOdQn+IwO/bG4twSj2XxAwfOckhltSagNLI
spider-1 make-the-gap-pay 2 lFtbozUkC5IGd+dAWbdRLQGKPnO+CRokSkXG7zcq
spider-2 let-it-wait 4 cno31crBTP4ZhxjGacIVUXVTYgH3IHPFhvaJxieIiMobUcCR+oqNxWMoERQ
spider-1 let-it-wait 2 HQjgkrvaAgUZhqhQo740hge5YLMATmikhfbHxerK
spider-1 share-out-places 5 XFRFCxYzkRoqCVqAuXHGWAmc7O2GIMW6yt3WIN/ALdI4c4ACWglhnoPy
spider-2 share-out-places 2 A+pysY/2EQHmtZs5qOwCaZ2uLAOH8AfajIYPQg
spider-2 empty-a-column 3 3EUGxyruU5Po9JUUKlrQWrTQmejusy19COyBaDURRpUQZwuFHIKAmEt0uV8U
spider-2 let-it-wait 3 KxadbVi+TvLVce4x9CdaVUYowa3xjdt7A8q+SPowjjQovNKrWjBJ+ynkN9dqEokU
spider-1 share-out-places 1 AYCgz5kFUCJ7IYUl9af83yokxs2YtP7JjhPWnnCQzw
spider-2 borrow-the-gap 3 Bmy6zgcBESimdEXIZ4JuonbHR4shG3onNsYeKuo
spider-2 make-the-gap-pay 2 Agc8g9r4QLgMQ3a6DNqDYNww688ARX+icjRBri1jmI8S
spider-1 share-out-places 1 AdGza9uWS/ZhQaJMhukQhHkbdelX9Ge9pw
spider-1 share-out-places 3 Cbl2064l+sslvGpnnsMpO8EW4SbVhcwF+gy9/ThC
spider-4 let-it-wait 4 0XCKdbTHVYYesUxrhag9FVhsq2MBpcGnbZKq45CPBAa8BWUZkTEVWQFmHfyQut1MYxQ
spider-2 keep-the-gap 3 JAq5AHH8EzSlXtYoe2UFcuo6GIOMZ9Jxnt9bMqUioJo2Eg
spider-2 let-it-wait 4 J7rjdpxFcgO7UG9KCEfmMb1QxffjwwCOj68LuZHM+BDEpTUA9Y79KluFEXDU
spider-4 let-it-wait 4 CXF7MVrVMlizi6PNN6bD+gAsLsW1YcrecBGaY67uA3qppm/HQcvRQVrgfcoRa5m7W+kU
spider-1 share-out-places 2 C6Nmi2xiVLiFxwnBmNxcxlUu6kqWUVo
spider-1 let-it-wait 2 sIrPR8WkVrRZEQM0tsWtYwHKOaCe8ZR0qRlmBMXS
spider-4 let-it-wait 4 kvBf8BsBL2w64G6LZMas3Lnw21iyBE3HsE4YyXYZPrV0+RTGuFSVLXTCOQFgGDMLxgsU
spider-4 empty-a-column 4 mLlhJWa2AL9pO90dYo7rRUzKjVkDwwPtj1MClf/oM2zz/cmBxppx/qdg65Bk1A
spider-2 let-it-wait 3 DGbgUdg02W6wcTPyVPweyU3HZBOD8EOZYC66ql522lKUE2XCmjawUyhpCWsE5hQ
spider-1 borrow-the-gap 3 N3ylKNsHFOMHKpTkGNWO2dDdOFEqvAIruEI
spider-2 share-out-places 3 rpphECZaivYKNfodDgvn+Yn5EFhOhMtpRFYByiQQwzqkjjUfLoo
spider-2 let-it-wait 3 D+S9p8AQAneJ1hEBoY0BzPPpBheQ3fkbl+o
spider-1 share-out-places 2 v1YqpeBPBnaA7brEkyD5L6TOL/ZcXZ42nrez3/idlqYE7JsdT7o
spider-1 share-out-places 2 AfKFgGEhe7tIj3yC7XpNcTRZJlKPt2P/edoVGEI
spider-2 share-out-places 3 AxbiktsFietpLaFXoEgNjPZwW3GvVXz9qOYn4SOq577uePjGjv6ZJwPFzswZpcoU
spider-4 let-it-wait 4 CXbhOPKFOBCC/ooAzC4h/zdy/D/1X6v/+0nIH6vJn4/tHu25P8A9vmYhtnyRgrSnjtQ
spider-2 let-it-wait 4 Aj4+rIWfPu0a3YaEpuvZgqt9tXf59QnSpBehM3BRoIQR1PzW2mr8G+lWyb3U
spider-2 share-out-places 2 AnaFk+PXq0Duxuhu7YkWD7QKFsa45qASpkyiHTI/Cg
spider-1 share-out-places 2 ajwN5qfyKExjGlWk+H+5fokUkRJmjwcU+sSq
spider-2 share-out-places 2 Vyy9acxAdQYBsIudwFN9ASqbW4EY58926g
spider-1 share-out-places 2 A3pre7yuk0laeOq8jPKwwU6hogzMLGGCdcDv
spider-1 share-out-places 1 Ca5Ned8AFvf8B9SSbhN0HhAUq2OgH+c
spider-2 let-it-wait 4 isCR/w7pvKdbG0agMjzvDqPqSnWKGzXzyRrtP7elhmQO++tCsXRpwvmac02x4vMU
spider-2 share-out-places 4 CgxCwmM+VshOKB6kz4jQ2kqM/5MNnX+voZ3YHUwmxMiICg
spider-4 let-it-wait 4 ZXvNjc80E7Ohcxr4XqGOK+q3ZIGrjKY/ajguw9oEe6ZXEJYL7GqJg2HrRFb7dFsFPi8HGBQ
spider-2 empty-a-column 5 3zRG3gMbxaQc2cB+2oWjVx9jbs/CmJbFGrLscli4e47aVgr3ulvsaHic1A
spider-4 let-it-wait 4 B6J+GbQFimWxp14pgepVe4XD3Oq8akpcvC2es4j9aJfbEcczQll17OMMSiYEC6lsHw4OWBQ
spider-4 let-it-wait 4 I+VIkQJtp0wEor7aPfxDppFljv4BoJgXbIVlapvcuIMQ64KBSl5nYxamdRsU2TpY3xQ
spider-1 make-the-gap-pay 3 BNo+clJRALzUQCaezVvdrQ1Orj6cpGfiIkIlg2W50WgUCg
spider-4 let-it-wait 3 AaCwjB4x/ghh5pit6e72AchuoR3kAbNr9VPV7gJCu4kgLY50E2iOAvn0Ef/4PtQ
spider-1 share-out-places 3 DQOQ2sAspSmrjs6SfMaz7c6ZStmvF4vtgJHCOg
spider-2 let-it-wait 3 gyRsnkAmOfMY9woa/Y1FoRv7vCQsJIVRqwnu0KA+4QsjzWqOgbiJtm/U
spider-1 share-out-places 1 bYHpWikV/cYyUZ4smC/9oNOiznZP6+GV
spider-2 let-it-wait 3 E5qJuKXflEicQJbJwXtOGAnGRYMhsqr6y1sK6EpHPuWP5xE/zfhudlMh0mB7oBQ
spider-2 let-it-wait 3 BUXv99lIjaLt6wNX46oc7aBInQqYfulFZmeNs2DdCyYThR9x84FlWWwPPOc31A
spider-2 empty-a-column 3 EUmAZRmTZ6RQdPbaxEM+FctEEUI2Ch3Rk4Juylk7+mZfxk+qyeSJR4qMvK/U
spider-2 borrow-the-gap 2 AU/SbGsCJCH5uUE5YV1QzU/goPVCPvX0q3cKRYy/7HFS
spider-2 empty-a-column 4 CGQ+vEDP/NmEuA8VxsCkaXP5RMVTuXGZy4Dj2z490FX8YrAbP/jY1xvdxsXd4A/U
spider-2 let-it-wait 4 Au4IufIw+rPh7XWASpjy2DiyKayoGW7X9pgZFNVegQkxbMDsAXW2AFCpLJ5U1A
spider-2 let-it-wait 4 txPC++Uxfj1TAhPUqaJFd4ufRHJKSCJEHi2RBsJx4VL7upB+FRPrLAjbHuQNOhQ
spider-4 empty-a-column 3 caMrlyuomYwd73cF0klfAq12JH9RH3KcdnCHWIUqVRfeEzMdRbIyWWnicvZx+2MrFA
spider-2 let-it-wait 3 B+BwQmQN/EKzmsX19WeIRWPHKipeU1f3HPvuXsjYmH5758i0kSB49qOStg44tU4U
spider-2 make-the-gap-pay 2 JFjwT2dirWf6DnEtwgyjrQPYMGEJ0rM1TwkUz8Jc4BMS
spider-1 share-out-places 3 AUarwk7Nn9sChscfv8s73Mo2w04sQKUszPwIIx1X02If6auh
spider-1 share-out-places 3 u0XGe2AAJUiaVtsl9bVmYtacaXQ3xnNFGkIN6g
spider-2 empty-a-column 3 BuvsZBQBzCpYa9WXgIpjEYkb5O8Hc25M9e9OirXnMAUOk9xUO6SBcIVM01nU
spider-1 make-the-gap-pay 2 zA9ke5rGu0erwLCCoQc7PsJdcjs6gbRfQEI
spider-2 share-out-places 2 ArBGdxYbEesC4rCBQ84Od9jgOZi69APUOWsZJTjdug
spider-2 let-it-wait 5 3enxM3RKEtDGnMJ1bdA5zyYTSu6OjMrlf3lne2ZgKNqck4OonXsVN9zZlxLU
spider-2 share-out-places 2 1aFNKyGAx+TPVAsECK9hPGY5SOWrUa8o/vbMxVZcWoMS
spider-1 share-out-places 2 Auv+ciLStvYYdw8z3eZX08e1lhWnEJi5AvxPbeo
spider-1 let-it-wait 2 qelTqEN7L2KWOsH3mPiVgNNzktPuwIMo6m52qEI
spider-1 make-the-gap-pay 2 O2/xKaXjCnn4mPBFsIf2pIa6PJ5bOEGH+yPaxyo
spider-2 let-it-wait 3 BcmCXd5Z/u8FAfHBvlZBgp3xEcHEvwuJGmJhWdR266Ye3OXPsywnVJ50GyvU
spider-2 let-it-wait 2 YVdB2M3RoZnrSAggflGWRmnLnBj/rnozai7Y6g
spider-1 share-out-places 3 pwlVBIgXdHASIq/824kAWVMKpDJULu5EJXZJOjSZdGPN9+B3ig
spider-2 borrow-the-gap 2 BX6V3ZNBmydGrLlmI9W/g95Ag2Mfvx+/jux5x586
spider-4 empty-a-column 4 JMmzlG5uNIG4LCUcjKpPQH+UvzTuOsFRHtvx1tD2hSshroqD9etCklE4RG9emUaONYQU
spider-2 empty-a-column 3 AlreSz2Av0dDA/ukj3PiW589OMTJW8/26KjmecoUgNqzdFdTpvkujAavzc/U
spider-1 share-out-places 2 EQ+gZSxb0qUTHs4lMoJi0gf0K7wC
spider-2 share-out-places 2 YSqbec+51zh8BOQ7ZVEGUk6la+aNsYfHQdHS4g
spider-2 borrow-the-gap 3 FRmMQjO7K6g3fTiP05+D9tLAowIdLVQP9GV3J7CGec5i
spider-2 empty-a-column 3 AfbpuhJLAntdRxPNqDyn0UYAV+jS9ERsUUXW+Yp4I8BlK/ziZBP99lydpr6y39Q
spider-4 share-out-places 4 B02X2Axxh0fc2umJI81NEEQ1Av+Dp+adiLcSEbjCmfvX1+sISH6sMObVPgnpbg7U
spider-4 let-it-wait 4 ENGKM49FoRFtyfrLeHxgFJQ+Hr/RUK5EVONdCA4lkndszsYvXOcZrs2WtxPp5z5H1A
spider-2 let-it-wait 3 A49TBXqe8yEAphebOF0wfV57nnfB+30dAlRQpehmb7jYsFAAh4JKdk/gM4EXJXkU
spider-2 let-it-wait 4 Ac1aa5TY6jm1Zeyp2uGByYM6DMhD5ZDEuo0+qJFKUH0+PZLH1e+I3DeX7LzU
spider-4 let-it-wait 4 QaaGIdIW/vWksr64KR43+WQQ5P1nu4N5TynM0QB2jyCjL48Ooprb7l8ommkt7dQ
spider-2 share-out-places 3 fAjpaIGPl9gtbV4+OfmcBImtuQz34H1xeeBbGpZoSbo
spider-4 let-it-wait 3 EfZZFDwYxJyy/Czsn6vZNpWvop56TMbmFfGWjdhYbX17x0HbCrSWkRfK/f1pH1PU1BQ
spider-2 share-out-places 4 LhZUBmxqebGSgrr4iaLM1Jssnac04lduunDZOopIFLNVrBEOExhzbMwPduZyz64U
spider-1 share-out-places 2 bdUJWvrTuRKLmJdN7JSbdS1bQcmI9m/B/CMo6g
spider-2 share-out-places 3 Asu0Df1CzreNtCjgeAXDxCTYiT8x6o2LbwPyxzNFNfQw4g
spider-1 empty-a-column 1 DAM7U/EI2dVTSYSmsA8XwuY07rqWZSc
spider-4 let-it-wait 4 BtLKPVYMMUel87n232BuNfRHU6r8r09MofKOZV4lFhmMtpbXZ1blwjDKEXkk0ehILkoU
spider-4 let-it-wait 3 AlRmSHlSHPVyWjUncGPhi6eIhAoGIgyHKnCGXpfH+BtoB0/z3KyLKqT2PhDpHEEyOPpSFA
spider-2 let-it-wait 3 QyTuqZbo49ezwKyIJDvnwR8qBlZp+TMHASLEcl4hbvTaigf/WoVkmg2N0FaiD+UU
spider-2 let-it-wait 4 BvUIbi0RGCf6CqQu2dEzwKt5RSH9PESdJ8T7Kox0I/HhFfFdSEXIJACd76ydTxfKFA
spider-2 let-it-wait 3 AR0D2ElrgnCPQAITODpQPReLwKwjN4rv2/8HFMRp+xW5AvLHWynH7foSNdQ
spider-2 share-out-places 4 Aqp2rTnmE22r6kUkhG6yQ7KkHhrQmOrpANXapxxK4MY3lqmdH7ShOf8dug2KgycU
spider-2 make-the-gap-pay 2 DGbivCzJjdP5GOmAlrtPkBQ2nwKZDboV2MK2Yg
spider-2 higher-card-first 2 AaUNdWp9Tf9OpRsuqOVykRqRUHj14Qc5Lx7pKcQGxvGNECI
spider-4 share-out-places 3 Ll1lhuQct+bYu6kZymU+m+F6CKJzXI10oLPEJk2ySIqYKFdEb60L8fXHBZznwDDb1A
spider-1 share-out-places 3 IMCNYepWiysxTFa4hNN3OH8bYwe+LKyYgVo
spider-4 let-it-wait 4 AY+BIZZX8bZ9RCHQ9zHZ9uiPmuW2vWuAKB/UeZRImH5LqG2Ya7dSDQ3BT8HU
spider-2 let-it-wait 3 BRfNlhQ0mEETxSTZeCCOCWz21WteYVhEo9gXlEDlLzeMlHYWfvBR5ndNC7Yz1A
spider-4 let-it-wait 3 MnBLZ97B0MuI2bM/Pp+5xrjhqyx9J/MJjQvhGltJNMaQpb3W0i4EZDN5LZMTRfbeudQ
spider-4 let-it-wait 3 Wb2DIXHINUJat5AM1uMCc33BpgQrYXk6G8kkj/x0CRwFhkHLN8QD5LbliF7ciLdY1A
spider-2 higher-card-first 2 A1NsYD02/X6ZMUc21Kqrpo1UVtUiHG2zNEk/nGKS
spider-2 share-out-places 3 CJH3jMf52m8baTUQSnS/y7BdHqV+CwHpx6c6kg
spider-2 keep-the-gap 2 JD8BWYUu145FiQqFCW6pcs+kQJZPzpFjV8caaaXxcNkS
spider-2 empty-a-column 4 LPfkzwbo0znQSBuqJm3KyXMCUTf1J0Km7IqbfJDFC5N9lrsYaxH0VGFtrXtv1A
spider-1 borrow-the-gap 4 EUGXdXzsVnE5whkDMLNG78l9TjisMBS4YdAN6g
spider-4 let-it-wait 3 ZUzCaO7kLyv+Q1wMk9UErWdFA6EyIws9CdbkNcY5L5lq9SAa0H1ziQk49BiV1A
spider-2 let-it-wait 3 A7OkG6ptQDUI65LJEouLe4o625ifaSyEbCXybxQd7P2WKqlmGQAa5x19CVuNal0U
spider-2 empty-a-column 4 Lua7oG/CZC23+Vv/cW/Ne6B2kc1ooArafA1U6utclTpYtHwmg1jYO7CuysW6BtQ
scorpion tie-no-knots 5 BRjiKprzxzc8AQWUUC+gVQhV5EFVWdj+zzXu/n5dtA
spider-2 let-it-wait 4 AgQYZITU2CpkkeHQSUgx42j/UioTGqyLbA0jZpSyabmFyGE17LBbGPljgbeW9dQ
spider-1 empty-a-column 3 BZNySf2Hs9SyadqGxgojm8QsCIKT011tWEI
spider-4 empty-a-column 4 AuRlLCAmGPDvUNBRR72NUmid8ggGBWD9oosPUD9VXpyun2iStXk4YESnfjw0DZuy1A
spider-1 share-out-places 2 EHHByaToqOagwXWzzrfNXzwDGhO5Q/xb+Czfkub+HvBckzeIoQ
spider-4 let-it-wait 3 nxcG9OqSWB8x45p0SXB4HWmu2O8AVXnOgloCASpeq6qC8gB7QeFSI0SZos3Q82cRzCWrFA
spider-4 empty-a-column 3 EMzHZ9HXKOSTsKr3buys18vQgL3N0hXPLclVXESm7KAQQPMGiGIWo8S+AUAmzx8U
spider-2 let-it-wait 4 BMKsOr2yY9/4INYa+juPsv8N1EqmXcV4+rdYTsPu79dgrU2n6n2tIsW+T/un8xQ
spider-1 make-the-gap-pay 3 Sfkj9lQSkbC28h6XDj4SoP9Jq+wkwC2jbDL5aNI
spider-2 share-out-places 3 kWD11IK6BoxfR3neTqc3FfHrfIZOvhT+wRfgZhiF60I
spider-2 empty-a-column 4 LZYvxga0Mm7stGwM4C0wvBGM9UrO+gMKET9jpVFnWJbBrX+4zP9Jeg2vfgpk1A
spider-2 make-the-gap-pay 3 BZmBfMNFpgz1ZJFhXBW2NIR7QUL0BoGWh3AeEXN3vzs8Zu36
spider-1 make-the-gap-pay 3 AZDxe5OCAJerZUybz9TlAQBia1WvrWxd1d8f8scq
spider-1 share-out-places 3 JtNqOfbNhpu2dBGDlaTGBc4sjoiqSGCs8Ae2Nxp9qf7MB2Qi
spider-1 keep-the-gap 3 hqKpoeMi+PNHzbHEEf64fcpEhYc3jDklo5I
spider-2 let-it-wait 4 TdwCOrd6V7g7g81pa0KGw+1LPM2QTipBTDsGv5U38XaEjJwfaAA2AHYNPr4FThQ
spider-2 finish-the-run 2 AwkALOlsAyILXxDDFbc6+N2g/q++yXLvl/2kEbzQYg
spider-2 empty-a-column 4 DlRHJKpcli4dX3PEm3bkmhSmZ/iCDhpbxLeftqCpI51rlMcEiCKFtmdo54pla9Q
spider-2 borrow-the-gap 3 TCC/6Nq3RSqn/qq2hNk+yTHrb0IKhGsws5vvomnwVu66
spider-4 empty-a-column 4 AYnTr9BfICyuIhyWYRb0p5Mf+dtwnIXV112sLg5OYprGawTBKSzRw9vdsod+4ET9sngU
spider-1 share-out-places 3 B04Tvw/3A/a5eIM+0WwvlMTKOULzFsRsrg
spider-2 empty-a-column 2 Izy0jlJe/lIgWFLUKN/TVTlXKhRms29vesHi
spider-1 empty-a-column 3 AX+9A895fSNWFlGb7+iczNsFM+0/gx/xWg
spider-2 empty-a-column 2 cGnLqs3924fL3wJ+y2gytvY6kjMZTwRq5mhWeg
spider-2 share-out-places 3 CW9L37GIsAuSz6tbs/X+E1VaoRcJnIhms9bvKK5f2j1qM+5tToBR9UCxHdRw1A
spider-2 let-it-wait 4 AacUpZ+VrubGDbq8NYwnZGoD5xrsXMCgsfRq7956ytafTRqyLHUX0UhFUmn/rM1kihQ
spider-4 let-it-wait 3 CvzlshLqjp0ZB8KnbY+pdaAtwxuYAvPYuNXwRepeWgUjs2xu+PJxHBF/L5n6CuDU
spider-4 let-it-wait 5 BBi1ODcyNn8Zqe9lQSHmdBiNnV79Xgiw5elVZXp6Pt4HljUBwFb7DINti1WrP5ohvW0U
spider-1 empty-a-column 2 BqOI1XHSzfUzEi80+ArhygWsJsVty+b5JP8NeXhC
spider-2 let-it-wait 4 ZK19dFDLC4Us5q9gMVTvRqZSHFHkj9VCLa8ISzNBOqPZkretWJJFM5F6PCwxzqMU
spider-4 let-it-wait 3 ATa4Wllkod/6rHgtZlk0SixJxknwrVjG4wWUJj1agQfF9hb/XfldTltHakF8hRpG1A
spider-1 share-out-places 2 CuBjolEDHXMzxsvxUCdZDqPgoasbpVG56g
spider-2 share-out-places 3 AgC6Acco8mItBrcDn67oQPSRsQeOZeOWl2iPveo
spider-2 empty-a-column 4 AfcAIJEZqGA0SCzFOQTSGYnaYA9+2XsJ3KQrVE+Y53C5TBBO2fl1ESbayUXh1A
spider-1 share-out-places 2 KZp5HWyA4MchxHz7q+2NzEpIONTE3P7Y6g
spider-2 let-it-wait 4 qcrr/Kf9BBP9R9tsCKsOVrsBXh+poRPzT3N2Yg5DDNm5S84kwtYFHlzbfQmYWNQ
spider-1 share-out-places 2 BFTNzSKaYmdpItbMsskapPKepMC8IPsBoEI
spider-1 share-out-places 2 Cl4ZSWmeDhWc3+6EVJJlHca5GbXyxHzBeSL4kFnW4RnS
spider-1 make-the-gap-pay 2 Dmrr89rduZUR+vnbsgkikZGzIQQHiIoUJjzS
spider-2 higher-card-first 3 vC96aoxqXznahyLvfzd3SLKX/ZKWcNortQCrzf+MCtI
spider-4 empty-a-column 3 Uwb0nq7yN50iNH53ckTYJ0qYLZaj4uQgJwn666yQXwFIfzEB/UEeMcX5P1D1FlTU
spider-4 let-it-wait 4 BJzDhDQlMzA2LXNtXYpLvxztYqgRN2hQNzCEGmFeaPZwVCwVQw7+G8CnOI5b2O2/ZdQ
spider-2 share-out-places 3 hgxGPei8WmX+g26/sAPnziRik5el7sutl1I75kBc+pP6
spider-4 let-it-wait 5 AVmiQ5eCYGflR6EWgcS4EgH4R1g/Li9xgkO+DXLOYp5b6JOda9tmPgwUG8ZAxQnf1A
spider-1 share-out-places 4 AYYNmDBn+FyoRbbXg77Y3IWicQOhlIKZ9Evi
spider-4 let-it-wait 4 B9czvqNuPx4vE2AVHQzU/idMl1k+gYlj2BFSuICa2HPZjVTmEbjGBwb0ZUGDcC/YIksU
spider-2 share-out-places 4 BvMzbWgzQHpetAb+iN7rmoL3EL3gdnITSI5IdtggLp4oYl5WoR4rm14i
spider-2 higher-card-first 4 AS7Hv4A33LHwvqhP8xw7cKXgmWiPUHXo/jn4Kg
spider-1 empty-a-column 3 3yD3OMMVt0yk1A0VHoClMgaMDbYl5Haa9FicIgnbMn6i
spider-1 empty-a-column 2 OEwlPQo0uhM3MpAZ1X8JAPhiTQWB9QYi
spider-2 let-it-wait 3 IrLByF0u/ryNc6AUXLPBAOF/2U1Uv8jsk/w/XDncH2TUNwm5HCGlaneE+1XU
spider-1 share-out-places 3 GtZ4a9ggtk33Wx86fGauqMeclgpxchmEi71kT68q
spider-1 empty-a-column 2 xntHZ5W3tea1aF/U+2x3s8fmzbKTsgEe/eo
spider-4 let-it-wait 3 BJQbRpIE2XIZs457N6giy0TxXZpBJIaPCnQCQpp4P2KHbm8LCNH8LWbHFQ/mZX9x1A
spider-1 make-the-gap-pay 2 BB7cU5TIaQgIPgMDrDJCjNNkK+kVO2rUAxK1/yo
spider-4 empty-a-column 3 I3ksYH9EQB7aXHVHnTjUiRU6cUEZi5f84LZwpG/mvVoG1zpd0EYBoXFhzBp7a5JbQBQ
spider-1 make-the-gap-pay 2 BQtnX45PpO4w8eeiBpVk7XgoE6kQDdeOZcXJfMUze1ziiZeX3kOi
spider-2 borrow-the-gap 3 D6sE11NGApFUJOHwrYs/Monb7zHNf0BV9LpA6guTJSo
spider-1 share-out-places 2 Am5m3LZH0UpZnq5nrGNduTatmqljk1W/Ag
spider-2 borrow-the-gap 4 BtFEhmyJIyaVWp8Ra5DfpxjktRMFEsemVuP2TLX6
spider-4 let-it-wait 4 JGpLKO5pxEXYsR7xzk5Hnc01B37r4PrxBhupteUdnKfSBaEfxPjcNzpEggr9fDlgFhEU
spider-4 let-it-wait 5 C1Ok0A5NME7a2Qzc5jaBk+MVxlO5wqh3xmLgOTpWT5DKblr4RBm8wVfVNCaF0r8GFA
spider-2 borrow-the-gap 3 IZX8CMfYsr4kGaj0+OcVZ2ZlWvITTwHF8fzKYCo
spider-2 empty-a-column 3 AvrZTnNVCa7kw7zcssIRC35yCWnm7PiAKgr8w6iMFKpm5YNqe0FJZEawivScERQ
spider-1 share-out-places 4 MzMh4OrP2Q0fwuK3cYrBcrQvn/k4ejhL1fy3JMo
spider-2 share-out-places 5 2STZPsZ96Pw3nCYVxXHgYEXs4rrlP/1tx2Z1h+Vr0g92/no
spider-4 let-it-wait 3 fPCPxQpGNEj9wxmjaRTqYn0+No86jUeJS+iYC1KnQW1VkH0PELAuqPtLqbxecNMBFA
spider-1 share-out-places 1 rXbT7CE6XeX8Csio9k5ZkAW4MmSBa6HqfzbGLNPe79AacA
spider-4 let-it-wait 3 IwjmNrDCgj142xn+DHT+y4VGmh5nthu7NDHeu7MUaZYx/hii7/01JQMv8g0s4dem5DQU
spider-2 empty-a-column 3 KvBGSsTXDUaXu4rEgq4fBnKQN2MaaQ/AsqQWw7h1FVa6YHo
spider-1 let-it-wait 3 fDN8Zf9+Yf/CWUpz+2fAfCFzJQwZWg
spider-1 share-out-places 3 AeCJu4uBDzUCcXU6q77nk+BkgcU3Voa/ow3q
spider-2 empty-a-column 3 AfFz28soRl0hYPhJE9eTpnJIQfpmz/4RnqWVP9dkjkgw+JBMj3Hb4A0/zJ/f1A
spider-1 empty-a-column 1 UQBiqdRvWk4tfBlqbQXvpTzNvQtcpw
spider-4 let-it-wait 3 NsDbG5nNolqR0n6+/dPJj60PpTF08p7u39MzajHngbteDmv5ao26j3JBM6yncNQ
spider-4 let-it-wait 5 Aj/PZv9ndDAqF+iAgFl/u74lizkgSDmrTNJwrArz8PyWp4gaxWdcGkx0fIKWCkTZdNQ
spider-4 let-it-wait 4 SKUJhMZHWzL7GfZDfGq2mEccBV5WCMizXLZ0rUewui9dLyYH3Fh0oK878MbNNtQ
spider-2 let-it-wait 3 AcntclF0+oLTHujxyJlpweLcVy/KJJKfQWMJPvQ0WN3J5bej8YmJ+mg7ENQ
spider-2 empty-a-column 2 YBrIOaXxwxpyE8qOhdhgR+268VeNvXe2iMFzYg
spider-2 let-it-wait 4 EkZTGOc7dH4tvpz7VIDOvwa/K83q9vqTHm/K/mH8GFuFh9w4T75DboJdwEALadkU
spider-2 empty-a-column 4 CswaJo/8ILd5jLtiVlrBLoInNhmvT8w741E5q6jiA4q86J5s8OKkpXZcb1jU
spider-2 share-out-places 2 s/lM2VV1fBvlsD7vuUGQYI8+YcJO1+d8XsHbLy8O+g
spider-2 let-it-wait 3 chwCCS8Pg6CRRBTGsZq6xnvlKaTcxFF5vb5MON6tnxcpEpNe/lAS/X+e1A
spider-1 keep-the-gap 4 ARlZDtaPmJdoOgSLW4XFscZmf9XNdtDTJKo
spider-4 let-it-wait 4 Cpk6lKbc6rkvfOGl5MuKTgrkzu+QAJVQDeFGAHCJZICw5ZxiEGOSi9wqleQ0kYbkmQPcFA
spider-1 let-it-wait 3 PWpDRks1YuVwh0v+UuiRg5dAmKiM+/jySzwPQZhC
spider-2 empty-a-column 3 A/sLWbSs7kz/awnburCYmeLPX1J96icLBN09jDpVcL3K
spider-2 share-out-places 4 HhYQOYXteLS5Fla7YvZHzynJ0oeekr0Vtkmi1BhC
spider-1 share-out-places 3 ChxELcYVwMXpLO5gKFDKW7LVL9UDXONEqg
spider-2 let-it-wait 3 GBjaivCt49XTBPslrzE/WrzobJMu6jTwoqpXsq1jLd13NRzhVnlqCloAHRDNIhQ
spider-2 share-out-places 2 SUqnV+QV5B/qL0FRaiKXHOTWMNx7KepXI3Nfkg
spider-4 let-it-wait 4 EAK2pg7EKxFTXZRkOuLB0IiIsVNWVTccu8gXfLogFyx9wV0qto4eU3rQZAtx5vDfQQlGFA
spider-2 finish-the-run 2 QnSFW6DHH3maLxMEDyisRs5T/Y3k8iAQSOjAodXCWP4Fog
spider-4 let-it-wait 3 CJg4TDHc0yKVo65FILBvg80QHft8t/BsMysZ0o6/1cxVxxvI92Tc7IQ8Q3UMUn9HIEkU
spider-2 share-out-places 2 G1FHZXU3ujGNr5WfJQi7qs/Lm69XWOfHIaNtl2/2Cg
spider-1 empty-a-column 1 AS0vb5Y3GX0nsrgaaLwCF62k4k83T5ER3g
spider-1 make-the-gap-pay 3 AU2OfQW/ORFudSNe/3BS3eJhB982bVQQZWI
spider-2 let-it-wait 3 B5rfIpnvhPl6e7JTFyeRnJTZ3BPgFllInCU59TYJGEr3AZzWbWEENp+C1A
spider-2 empty-a-column 3 B5Ls5XBzbtSZSH47zbNIsTmwJUjZibXGSSvRu1m3FCWMdjIONXAhLx1SB27eRdQ
spider-1 empty-a-column 3 GF7VYbuYmaOZi94hbM0AzKKS3aqonB+bp+8C
spider-2 share-out-places 2 BLtdinH1usWo8hlFR/lZouBaFqZ6Deq6
spider-2 let-it-wait 5 nRMKiG3ADITRd69fwFwwTcadzXB+16ewjJ8lcdt9ucHg5Whk++2NWj0eGwyeFA
spider-1 empty-a-column 3 Irr9U0h0+nUdRQevZ/l9sro4Oe0k0GIUu6A0bXy0PQWDl+2i
spider-2 let-it-wait 4 Cc6rMtgWDK42JjkocQwuFO1AAVYGlErGfz9S4c8KJ7ATOkC37LnT6HId37J3FA
spider-2 let-it-wait 4 AZSLYVBjsMxDv3kjp9+JqJZAFWIANTKgcj2YefKRiTjQmtURaKNrFhFfZp+Jk1kjFA
spider-4 let-it-wait 4 mFoyPoRG9d7mB1jJW3k62wCe6LLG6AFTJ4W3vsgkArYKXQZiHbWBhGb2SLdZuSciHApqFA
spider-2 let-it-wait 2 u8U2dtHVLb44az+Z8IO0gASBUKkQQ6ZcI9JMPQUYp9BYx7ny
spider-4 let-it-wait 3 64t/vbIMQepbAkseVKVdemBRSomuQBQAWfolC9433yO2JUc51KG55o/W1HHrLUqysxQ
spider-4 let-it-wait 3 CqdmVny7ZVrctv0WBeuWrmT6ek40na6q/YsRXa50i6Pocz9Yspdk9IuOQstrXURC1A
spider-4 let-it-wait 3 K6oSiYCNTISJzC7tFoNMNQvb0f/fR/LXhmrVKvldJ49VyQTMXdT9bgkm64u28eeZh3nZFA
spider-2 let-it-wait 3 RDM7xX6UMZYxW4mBzCshIzHecNG1lLxf/KSkLmFLX7Nxwxwi
spider-2 share-out-places 3 IC1SDNQKfRAgLHLQOklKVgkzBtvS+HXJ9MN94fs3DoPi
spider-4 let-it-wait 4 Ab/1Ixzyhs8EV+LsT6GsMHhaD1Bs4PNxaR+PYMCBrsaH/amAXlHEaynrpSra59Xi1A
spider-2 let-it-wait 4 C49eS4OY6YdwjjY5KgvWCIyG2gdVrvlDGNmfH84m227d1GRn9Gx7jcsXH0xNR9ZqFA
spider-2 share-out-places 3 A9G80Gr+FoxVPUk1Odygs6lcKDR5RtLJfWRqPX5Rv3DCCg
spider-2 let-it-wait 3 EscqLkqDTYQwdlR6+KxPir74KIfwJwLtUHk6/JT0ZaTT0TQtxXwOyhjeOfsp+skU
spider-2 share-out-places 4 YdJwebDQArpGjYOfcm96vGdmA4prAbXaOlMl6ght57XwxKO6IcaJpnJ37/rU
spider-1 share-out-places 1 Aq7JA6cceHR784I4ctluDp0Wd0sUce4
spider-2 let-it-wait 3 EglmO2CSQPs75S1ebUHxCwS2zZBnJMsysDdTXA0R2OeNhvNUftoLSYAiMaN0n9Q
spider-2 let-it-wait 3 GRIJ3AXBhYdZLA1gd9pnxIDHSL+260ENf08IafCnK8mVipQmGAvr6Md/7jHfTPvDFA
spider-2 make-the-gap-pay 2 lz1fsN4P/+QFkgigmiKz3Xt0UfVoR26VIZI
spider-1 let-it-wait 2 ARkS9isSsRYx5TZVS1S1EpN8r7C7uItMY5I
spider-4 let-it-wait 3 VsmLf6dZ3kZLI/hgCTBbbCsG1NalYRHexxrs7VRiCwdpCa28+x/kUcfAYg5Y1A
spider-4 let-it-wait 4 TPjzc0QR6wXRa+schFhuyhOjUNHhe8ty9XwYzuwLMPU5kEXkdhPfv8GbyNAmReyGCdQ
spider-2 share-out-places 3 Mhl+M9ubjuiZpggRmPfn71+SNEqET8l3CjTswyvnElpH0g
spider-2 empty-a-column 3 A/lj6FWsMuj4hEIyUe6hu0MK30r/PJiC2laMf9Uq
spider-4 let-it-wait 3 kuwrjJm4zqP/cmGM2sDPYCLs5jdjyZU7nbqbWyDZstcpZYyWPJhO1pIQgyCfRnpgzBQ
spider-1 make-the-gap-pay 3 LXEUwFlj29oLyXszrgKv/DYHfw59cg+AL+Zm0G3S
spider-2 empty-a-column 3 HqPlIkn5Hh+6tMXvDPh8VcNqJrWqLxtQTJHOLdIdBRta/YOryleLEdZGluLCFA
spider-2 borrow-the-gap 3 AWgbUlZqYNNzd8IPFEmkxgkWmpOcEW3F3Pw846LyaOkq
spider-2 make-the-gap-pay 2 RUf2smtdlPmxII6kWsPEfzqfQuRkVgZxqwDOPgcEZPci
spider-4 empty-a-column 4 qV9fiJOHH9VL3GrNMZ54PozxDYlsj7CtiNRkZfoyIGdUGQ1P4qMpuGn/acEBBd6560wU
spider-2 share-out-places 2 DHhNGQ3AawbF1/mkuxJY6uv+17zipWM6PXfcauLlkqRS
spider-2 share-out-places 3 Gf/0AA31JTN4f7BIOq4RGAQhCVg4S4LqF29V0g
spider-2 share-out-places 2 AUJTUoxn631Sg1DfYL8/JzPa4iCLDgFw5FmEagSdhsfTctI
spider-2 empty-a-column 3 Ieea3EgQKRiYeo9IVn6yuoQBqv1YBoeVOmT2gnHSEYkLb1pj4EanmGDlpd/U
spider-2 share-out-places 3 XY+OstJ59VsJdz4aZ469hZaj6mrQxUvylcG5IvjKDbo
spider-4 let-it-wait 3 Bz9/Q65mWYBg69ks/zzaN73+wtUW45GSlO1roSw9NGR7LjbGfKDZpr6iH+/U
spider-4 let-it-wait 3 LfLew1nauhoZNg9OfRvL731Mll5J5Mx0Wp9lraXhHY5ExDnQf1R34Mhrjyn1NYUZFA
spider-2 borrow-the-gap 2 83ip99L7j5XHTz7FSqylLoXidG2GO1c6jZ09z6di
spider-2 let-it-wait 4 Nd0bvH7szjnig5eHnRYTNsUB0KcaApRXqLL4tntpu3uUi0X5BZI5RaMlk3ORh0A3FA
spider-2 let-it-wait 3 BMqIVXiD9+IJGFPjw2SAo53WGys5mLhLYuqjkERYrCPEBjt3Mkw8WOmje9Q
spider-2 empty-a-column 3 GYanlV7vsxYkEm8I4fNv41ieMqd9btBkgFHVKa8B2k4sEVc2+vZqU8zjfeIa4cQU
spider-2 share-out-places 3 ID1T7tIS3s0ldmQn+1PRJGaZsUBvr9C4XPkmGsMWF0OAKkJdmK3eoBLmpRjj1A
spider-2 empty-a-column 5 AQa8MxMJEPxHqg56QJ0w/Z2wlYIUUCSmDHiu5dANolYmklAGhrMZwlDpwrd2o14U
spider-2 let-it-wait 5 Aw4kUL9CAkAgXBTKrTchcCyW0AbhsOMXkTv0d4iOF0BjDhPNh+rvz0ZBj9SG1A
spider-1 keep-the-gap 3 bskVx9CajhuTss4yzLD+zOdgftRSsaSq
spider-4 let-it-wait 3 BUFnb2/PfseBVAztNyHpllgTPhOynb1tO1KCAl8gVE1reECh8P69BjDZx0WOBlPSFA
spider-1 let-it-wait 2 BJrcCnvN2dEoDbWJc8pU54Cm0I5LYQI
spider-1 share-out-places 4 DwahQI39XO4GbMguuH3b3zaZe6ZOdOQzLmCP7bBC
spider-1 empty-a-column 1 A2VID/RS8w+F8qn/+kMvqoyAgESPde4
spider-2 let-it-wait 3 CJUAaMQgyd3mFlZ2LHsUIoNCegODBadiRTnuYh/4kTvTq6l+DOVH9csVRwGAl8MU
spider-4 let-it-wait 4 Bwgo+prAmHChKgN3ynQuZKnunWDz2Qd89l1QAvZ0zTXkFc4uxT1Vjxbfu+dVACl40wQU
spider-2 let-it-wait 4 FMQJBSEH1OIUDdCC/7CFRkU5HBX92WIavvim4zqgSOtmQ4CdD6a1rEo5qDdRQRUU
spider-2 let-it-wait 2 AbcNW48ycouae8eppLDBzEcE+Q3gJbSsU84/HTWN6g
spider-2 share-out-places 5 BvR5dtu2nKMXBm3tXB4l+w/SR0B13Huhtz+4LClZC9SrFUCouXHh3pzdn5/d638U
spider-2 let-it-wait 3 AuQdYy7ABbRh5RJpHqSUUUjNa9mYfTSVEwhEFa7dPFBRw8ep5nFlKlYm9H2WafIU
spider-2 empty-a-column 5 BBIcPJFB+bjn4eiU6Qk96tOPEG7+ZF6UnNySYZ3q+xxhYFxsh10ZgaygqTwZGQoaFA
spider-1 empty-a-column 2 0fk3GX60JMVKrbtpYyQ7Km1Z7/qStP7+0g
spider-1 empty-a-column 3 AqY8zXR2ouu2fcVqy2Mp1MlpJOET86PTz+I
spider-2 share-out-places 2 AWN4/iYFb7s91/avVAWDzcVr9XGUtAWTZY6cwyWS
spider-1 empty-a-column 2 DAARlPcMTH4Jmmvv6OCkH+M+YeVq37mtVb8U0g
spider-2 make-the-gap-pay 3 AXKfxE532O4yRugLOAj093KR7AOoqfOANLMJYg
spider-2 share-out-places 2 Ao9yPCxU4x5EZtGaf7YjYEhcSTPgXbql7mWb/QHDblvcl766
spider-1 empty-a-column 2 Cp/Ifqo6N8ov4T+cWLUa0K31rRWO6M3q
spider-2 let-it-wait 3 ASWRlZ8gFTlj01rAzPGkkAqOXka8Ufywwg6K802gDOb0t8qlmiiy2gMp0SDkCPgU
spider-2 let-it-wait 3 DUpeNT284A6DXFnEDvBqnMxndOFEcoTulPE1CrbvNmmeuDojMaAHkdiWmgHU
spider-2 empty-a-column 3 CiNEr6mXqC80/TFj0OAHUjpOmraSYDMcQrVKqgx2YQ4TheC4kfmr/ypXoeDAhS1UFA
spider-4 let-it-wait 4 ATxM2bdp0W58ZE/sGVzCR2IQIH+YQ5ljw+Blku/y8jKEWc8AhEt+tCF/gIBGkBKmgNQU
spider-2 empty-a-column 3 BNF2ExqGzYLWbPylyG2uNCy912hrA50R7WnBs+uraYo
spider-2 let-it-wait 4 cberKJl1XoxVpK01ljaHhv5IGli68i6Bur5yFxGZRPi4UD/KPuNsf2tRk9Q
spider-4 let-it-wait 5 AU2Gr1zMEzyTG59yA7aHpHk5gk0j9aupp0I4f7gHnk1MY9iqv55+PFK7fJiQxN7StwzoFA
spider-2 make-the-gap-pay 2 p0XDtOo3v/m9E6wjL5QC2Px5nAZyVbcNI4TS
spider-2 let-it-wait 3 F2kGEXUH2dmoH45NU94Yi/sXGDWX+m+ec7royyrueJtsL9nuDhLFcfGmYVTWW9Q
spider-4 let-it-wait 4 Fu/SIBNRwhF0mp9eqtX7pNe3nYbE4mEeIW+gCkA+dWQDLMaZIN24QG1MVUOdcNF8wBQ
spider-4 empty-a-column 3 AS8JhCFD2VWog92ZL1RsESkChWBp3bAU4buwJ+WTux0t23iU0z93qyu6y6/2B/4bI3MU
spider-4 empty-a-column 5 AptPZHltXg+LWIUKD6Ltf/q564oCyDvlAZW+tCBYDEkPeCbza6RG15KRGX1oNqeIftQ
spider-1 empty-a-column 4 R/V4Z7V05xx1Qi+dFw336wD18uRwyjWZKN/S
spider-4 let-it-wait 3 ARtpeCL3MDDdCe2Vhe58YvlIp+cCyEljI+9oGPu2zzZ1FRiJJtMlVszL4dttmsCx1A
spider-4 let-it-wait 5 BQLtgVEuNHYvtGlN5bi8IlpWKXea534Z0Anzfx18mGmPDJd8tEBdYZif8wO4Nxw6ZwfU
spider-4 empty-a-column 3 BvmSljlLC8XrxRWG/2Oqxv8CuC+iW3csiV0dflsWz56F1gZyh0/LeKiJ14ft5eFDHhQ
spider-1 share-out-places 2 A9AtHRhFN2cbduwAV6mplF8KYUhFFSWOo/DOirf/T2mzNuqK
spider-1 share-out-places 2 DYFNlSWhVpHNIvPiozbEk2S2xbISz8xsYjPB7mtnKg
spider-1 borrow-the-gap 2 v2HvnKmzMVWrxT12dNO+VFXWU8JLGsnxWg
spider-1 share-out-places 3 BhK/tWQCrHlQq6R1skl5fx1WTbavYb2IbWPj6g
spider-1 make-the-gap-pay 3 C/47X/BtMUdHFng3gaOCicotoi03w0zWeW/GpSTHKg
spider-1 borrow-the-gap 2 A+r4bKsmL4mEPxscPcxcotTGb7tDkfJHzg9Opyo
spider-4 let-it-wait 4 A+OWNdU2X8fWeBSdL0V6fAeZHU7bMUBUwUZKn5hSmZbTlGdOy4GBrs4tlte9PdQ
spider-2 empty-a-column 3 BAz70bWucjMuOT1mq7XDUnixx0Qwl0wGp1588k+5NhmfwpXuIY784sKbi2Wj8V6uFA
spider-4 let-it-wait 3 EqmeJoFupqhvcZyMjCo7lLfX23/j4FeOnJvakmcVlrp+ORhjTYkqadKqQIVGL7cMCjbU
spider-2 let-it-wait 4 AxheMaaHivcZb68Ohl4Gf5OZgMuENG3912e7OuVseJszxxUwQf+R+HQ00nADFA
spider-4 empty-a-column 4 E23Bk0En6VOMTxHPJdLk5Zg0gxoHATmqcSlusHUgZO/Fan2lXL6Io/0t7C+6HGzU
spider-2 let-it-wait 4 Oqgys7QgJuhlsLuyx/q1yNEF9q5kszR9DvHyHwjXHEROSsVzF4NzYGDls8/kRjgU
spider-2 empty-a-column 4 Ad2ha5XAL5ESVsEK0CczSQ8oUNMp4z+VlkBCy1I
spider-1 share-out-places 1 XWS79b+OMG01HQQOJ40b8dezyLSi4gvsKuPoSD7I
spider-2 empty-a-column 4 SodAxzwW0mOfxWT92xzINdpJVijXXQUqgp19m4ibnx87OUhfzhobdaoAYjeaFA
spider-2 share-out-places 2 AWAfW1WO9er/PK7BWH5zvHTv+c/vE2rsQg
spider-2 empty-a-column 5 JGNJ2ouDfz7PINMbvVyCrFEJuKPLl/8Xfo7wEWikiJorTExOyIu0YRGlW6lyGOcU
spider-2 let-it-wait 3 DO6OEOs4SaFERIUbo/qo9P6QDbUnkMVJf/yHzYEE+1ggiaKWLIayeX+ImN4w1A
spider-4 empty-a-column 4 A6JJ+NEcQgE/Fza9EhvvTLeAsbORsNhHzRWHRyi4WQy/CqXiGMbpnIHmBLZqEcfMfBQ
spider-2 let-it-wait 2 +ZPGX7igwuXhDKL5kQMnNJEE1hIfJa6ixPIJwGBk+g
spider-1 borrow-the-gap 4 ARzkvmet0eMUS+nwdPRp0rNLcIOFvr1EpQS2byNd6g
spider-2 borrow-the-gap 2 Q1yXpsao7VpjJ064rTO8fKtAmxdS9QK5Y4kmklTDHnOHh/o
spider-4 empty-a-column 4 NKKvKgrAYI4jR+8Up+cbRz+j7WNHq3kSDbZWMrew04i9ljtdZuAISd9XmDK1yyeQ1A
spider-2 let-it-wait 4 oeJPzTasS+Uwhl99OUOau5l+etxH7R5Hf317Ba3uUR83FQ++o6Z+KyhAsF3U
spider-2 let-it-wait 3 K/xULHW8EjncZNYcHXGx42dtKYhOIvmX8IYr4+q/MnBO8hr4AszjriN8uWGGHRQ
spider-1 empty-a-column 2 AwgPTXIvGQC0bwbA0IKmiJQcChok6qLONZ8ZOg
spider-2 higher-card-first 2 AR3qUp+X/MoWTaXG8yjuRO65rT0nKR5ZGjcuZyI
spider-1 empty-a-column 2 eeQuArTb21qyqB7DajOlkxa4ugo7BScc9zo
spider-1 share-out-places 3 DUT8A12YTEIQQNnzw1ikweQ2m255PWKtlFXi
spider-4 empty-a-column 3 AogIEz03M65VEJno7XinwWQFhh53Q6Zs38c0fuTFm/S1Z003soIs0dDi9JMINVbHOmf2FA
spider-1 share-out-places 3 HY7XsSMww1r/95Iqkt1ogdnXTGkAjtEYR1OFAEI
spider-2 empty-a-column 4 ASKJYmc6KjmXLACQjgahl/x/yXAz5F9g3GomxghseDDy51ZtCcny2AruLMi9GX+iFA
spider-1 share-out-places 1 Fm9nEKqqxK80/Je6F03z0dt6seMQGt+zdbBBHb8
spider-4 let-it-wait 4 OZlVVRd+RKvYStoL9WMpeaG48FXvy+Y1UZJ5PBhiyoZ06aEo5nY1umFkvYag3lKq1A
spider-2 higher-card-first 2 AxMHB3tFF/nTKVVrKOdLU2aBZ2bssgJWR7n3Dt/DN8AS
spider-1 make-the-gap-pay 3 PEMK/fB84se8fEm59gajtmAsFOLCjJcdJ6kvZQ6Zeu6y
spider-1 borrow-the-gap 3 B8F1cQpZyNnH4FXNy2xfCedGwemtck/cmohC
spider-4 let-it-wait 4 B1nQZ3kVLpD/hhr0ag0RykcAX1PKqeW2drdctjqb15zyiKlMYOGsj0+W2D9Jj9Q
spider-2 make-the-gap-pay 2 FuhJwqKJtnMAkpfqxBgShrAJN1Tn2Ukk6L5YItI
spider-2 borrow-the-gap 3 Iwaes0KYyBDJnh3oEg4Z0ebkOVYhlWPeIZxZQEI
spider-4 let-it-wait 3 CnrVW76C6OY/B0JS2O3rpErU3k89LITI4kAPZDs8cBs9eycsvtipEsf5ZsNvlLib1A
spider-1 share-out-places 1 0ODI8tMa5vcMIwj1Bk+SSIr4yV+PFqc
spider-4 empty-a-column 4 DMf3oAstjT37EFCS7GJiHXgjmOXLa2HFOq7s5kzt2HJmtK15rpSrphd6FPR3vcTU
spider-2 let-it-wait 4 DdzREC02Wyrzyz65Ulzq9LxiKgli2BW3legSq9pabZsRf7wn2ti0zz65JtQ
spider-2 let-it-wait 3 AYEWHaqplVqpIb+podCPesxdnKvKBWYeKRA/U3gBemVAzYF+40TCfrJLitKFQtQ
spider-2 share-out-places 5 Pm8Fp1fYhXYAJwVY8hT6XivmWiTsENCvJ7CJ4zrW1wuTJu6Iy6BVttnpOdQ
spider-2 share-out-places 5 Fun1O+DpXzvasDdzDfvdZ9oRxZRKmzdagmeSkP1ismgIL4wnFKqXsUPISemg1A
spider-1 share-out-places 4 Rw01EoPl0YPrB6ZtCW1Ak4k8G8FV5Nneea8C
spider-2 make-the-gap-pay 2 TWwYtawtugiG5sdR+mw5fdddnkXRTkv74g
spider-2 let-it-wait 4 AYSZzy0mKSJdhlAUyU1yqmDQD8y74arSEO8NeylJIYK9mpp9XZuLhgPE/NzU1A
spider-2 let-it-wait 4 A8vz+LHiDcIjaAOvO4O2mGqfHwYzE57ZD4RQcYbmSH1Ym45dUjtrgmkjI2+/7l33FA
spider-1 share-out-places 2 ejPsSaP/zWLx3DAMny5ZuAMFrZa7DWzsdseZTuG6
spider-2 empty-a-column 3 HDnLIlWCFm9udJZh/Tgsz7w4oXnDhWvljmVhaJG6nnBGarwCykHJLSrTO5avF7YU
spider-4 let-it-wait 4 Ip9vWpABwMloKWqbz6dfZBr2JG+HAbM8mztr8ivJ3Jl35zlkB/AuaApromp6/3wU
spider-2 finish-the-run 2 AWUK7Dr8M9PTv4wIHsUm+2XfEpuJ+g
spider-1 share-out-places 3 A94WiGN+o5tk9VlS70LBsFa+ufNhgM9oQg
spider-2 let-it-wait 3 AsRMyGq8iL+c4UFv22oyfTXLNEXwVODqZX3E0uiA4Be4GmEF1uNSQwWQfKKsEQwhhBQ
spider-1 share-out-places 1 7oyYgmLJwiXIZgeGAm8Xa4pDcBodpFykUA
spider-2 let-it-wait 3 Fu3aakuuztcWyh0rFgyj+dpWQCyWngH0lwdgDOWEw8oRcdy295CtzrVJL5GDJYIU
spider-1 let-it-wait 3 Pm/3shmjguZCCgptgqFyZwGA+TsfuHFJF7AhSg
spider-2 let-it-wait 3 FZiBL56NatOKWSSqjiVJLv265imrQVqNQyVU4BrfJAVgOC1sSnHtHMJjIv/CRhQ
spider-2 let-it-wait 4 AzHicX8BhxvoJqlW6HOV603J0NxaplB86cfmiDumh/iwTSRGucHUFjXFaVFEnNQ
spider-1 share-out-places 2 Ah5xIdkWVxcxs3v6DfkhKT7yH4HlhZwR5Ko
spider-1 empty-a-column 2 R3q16G6Q6hOh8NrvTFHlZGrwR0EPvwbVJyL04iI
spider-1 empty-a-column 2 mOPlMvxckP0Ax6+LnUpqJhxRSPZIGzAbIg
spider-4 let-it-wait 3 DeI96IwECbaWdEyqWBrRMC4jSapxkopl6mk/wY6212EicnYHaAjT9+y58EX+T3ocwdQ
spider-2 share-out-places 4 AakQoAk+APCMWTgOwiTDkdDc7rtW2B6rSJy4hjnNk09QZH3LNguqph3yRDLzrG2JFA
spider-4 let-it-wait 4 IOitp6v5UsSJpZHKvcRvfYiRlFwYMqADy7/jcJBYfj6w5HTeqtRVnjBD79+AizkVNa4U
spider-2 let-it-wait 4 R0/CTmCaxD14I4toPYcFXklzxPt6nfCqwX+0sCcChs1sgBfYknkp9iTclNB7FA
spider-1 make-the-gap-pay 4 AQEFg8rnpcrSjaVWZr/JfMjLjIzBbsQFe1wC
spider-2 let-it-wait 4 AporH3lXGEVoe64PgmsU59AKkRsxIuyroemOrjdZp33tYg
spider-1 share-out-places 1 AlWk0BQ8Q25eT/x/kwQt63AWY2O9sUJu
spider-2 let-it-wait 4 rihRyiGaKghbNU3igQOnKXU5HC0n3Lgvw3j7OQtk/MWbS6Ku6X1PcbHyeK+0mNQ
spider-2 share-out-places 4 ASAQ2VDunwV/l5vrG9//WO5P7v0ixfOpqg
spider-1 borrow-the-gap 4 Vl3BA0u+39F7lxF5LGE642dKYvDWAnLE5s8C
spider-2 let-it-wait 2 CK8lcWpRhGcpdi9kLi8r8wKV51Ns+i9t7F94WDo
spider-4 let-it-wait 3 ZwRhGExfe4Zkksm7XOjwT2lHXh2FleAXGssDfLjzOHULI3DeFiy1Qdh65Zyy6BvzxhQ
spider-2 empty-a-column 3 xesgzQ9WgE1Ypo9iq70mNTUEXqbnokgkUQxuv1YbT2gsAcy0fm76F6MUtNQ
spider-4 let-it-wait 4 m4bZhHBulOp1+wZZOG7jWcyPDGZlyCR6SX2sliyV/y0DXH2H5J24Dba6FoL1BtObFA
spider-2 borrow-the-gap 3 DFwod7XnQceKVA64wcalPtq84G2l0wuUAg
spider-2 empty-a-column 3 ActyoLpzI2h0VGoo6hDpOA6LgyYiTm20vaThireR1U+SKL1uwn6BjFZL6SdYKdQ
spider-1 make-the-gap-pay 2 AiaeHVzkrp+KYfFtDEQHEmYPxvcPH8IAg6NS
spider-2 let-it-wait 3 bh1tU+D3xo5ObLvSVX/80xszI5UinbRY8r5W7SKwgsZmYenJCOKcrfiQ+Wiw9HEVFA
spider-2 share-out-places 3 CI+MtDNIypcpeyXM9zYDFwwvjpMWegGQo/n6DxDAUTd6
spider-1 share-out-places 3 CwiSvG2yf6chLbQFuZ5AjMLCH8gCK2QAWlSKljCt8tI
spider-4 let-it-wait 3 FfV708tiwasvapcMsgAwgMaJn43sm+eN/llWKLACozC+hg9gTpXZW7fX5sRm1A
spider-1 make-the-gap-pay 2 MX7PEFUGxsn1k9ec0x+HWQvK+M0Zr6I
spider-1 make-the-gap-pay 2 oXgSTXDSOPwl79bnWtnGO8WXAWRfV0ExvCI
spider-2 empty-a-column 3 BwzZ3TdIznOBM6egZUJqmGdRXnZSZdLX3Z7wScJmptP4jUaogsOIiR7t1A
spider-1 borrow-the-gap 2 cwOUqOBhIUIpE6kTd5vwsiG0wq4vUC3GrudWiE3q
spider-2 empty-a-column 4 AxmhTyjtwC4CHIgBeJ0r7+nTwN4GLy7uG9i+YmHI4902qjUxyoZ+LjrgJtQ
spider-1 share-out-places 1 Yj5cGP9jypGPz4RVwSZ/liRZEnDmtw7tpw
spider-2 borrow-the-gap 4 X6kjZ763iKNEnWnq8RZVwxEEEV2yU/n29yMwjgHiIg
spider-4 share-out-places 3 AlnaVo3IWvs3A4VwANXe/o+nqJ7IMKBQqzS4Nd2ul4O2nSf/eYnGcFm3+FdKCGDU
spider-2 let-it-wait 3 D+vgSzGEqk2DLZk1845WtRG/XZio+5sELuRIMzlaWYvDHI1GoDvBfYmHrbk7bRQ
spider-2 let-it-wait 4 jyrgTJWc5AzXQxFAxA/TKO74WDj2VMHzEsP70cjoBSBAVyayTpG+jgt0vB2l1A
spider-2 empty-a-column 3 F8eJsrBxU7fKuI6iFof1bwfO+B7vCjx0rqyHiilOtpKdi9IVWoSfzYDZQC9kEhQ
spider-2 let-it-wait 4 ArPLnoFowWAn2zMfAPyR+TDGfHYFWQChCXxcakbcyT2VOwyBrTf/nls1EG6l5xQ
spider-2 borrow-the-gap 2 0nwPJxaOBuTgXMZ4PojDOGLL9PKMkKmVkg
spider-1 make-the-gap-pay 2 AtmHTm8lZ9uvpOi/4DVRp1vFZcAmXPU0bOjOkm3cjxQy
spider-1 empty-a-column 2 ARPPIPtCgAoSZE6Uz7XKDNkcxsDkk8KS3+0rd2aat0jS
spider-2 share-out-places 2 Bkq8Ei6+rA23R5mUZAVC8pDfJN9pFloNYxRnIUYIGyo
spider-2 share-out-places 3 UGkjYDvmtv8evwe7rU9etaH/rOTMM6BWBPKh4LLjcyQ0UhEOxA3uwA2+ctQ
spider-2 share-out-places 3 oyVVHIBjrfui0vaGHhjuJs4iqm8RV2BeyOpVjNI
spider-2 make-the-gap-pay 2 QsfovM+lYaim04JFowgpdQveXmfRu9nYe1ZnX2o
scorpion tie-no-knots 3 ATHALzZEuzuZBBlOac24qin6ZsZeQuzA9v+q4Ga0
spider-1 share-out-places 3 Ayye/L99kifW+50YisYMPW9GbBWe42ZNCcsrbyo
spider-2 make-the-gap-pay 3 PZLjaqZKqJk2yMQRqycFmbx0gcxKxs41EJI
spider-2 let-it-wait 4 Df/jFB+dcKTtPAWpXNHwVbPYaDnl+Qc+aTpm90p1gKIr4uRgbGVyMbqHnozwUloU
spider-1 borrow-the-gap 3 E4DaIKh+3gjOFfhUNnbIcNhDfRxUwaOAc9zY6EatHeo
spider-1 empty-a-column 2 AfxwQ6L8ehLc1J6CyEV3vTuFGbTXa+qwT+I
spider-2 let-it-wait 3 Ag5nb6x0KjGu+DGWBx5iLuQzmiFHGvqad+wh+UJo0Yqp8+/Vb38GCyjG8tQ
spider-4 let-it-wait 3 BpLthKqGUW9OSgcYXBKAqIZBRtgRgo1YOrgStSo2CGb7MkXzDJ4+0wgs/MRygPzU
spider-2 let-it-wait 3 AVukfmxXyN3LJGPPNqL7cbY1JH4DYlanOhebi1I/3rq4xgC0j/CNA8la+wIw4EFUFA
spider-1 share-out-places 3 AR+cpHmAMpQTHThlp4JN/HYHuxRfJ1wi
spider-2 share-out-places 3 Ax2CxEZnUJeIrVdKGcYDyqTwvV+XK9bjtq7WkBCK
spider-2 let-it-wait 3 pxCuIvaC/Xb9c6K3iOJ16/gYKHQEecaSMxL9otSqKkX2N4DwSycK+/4hIOoa1A
spider-2 let-it-wait 3 EfOsvzPupUNuppOcH7IebqAVEkiW7C9UE4gKc5S+vr+NQgwp2r9kgqeJaM8U
spider-2 borrow-the-gap 4 UDUhA7RDcFYlE5vYc5MP5m/2HWz+WsG6YUWGAFtC
spider-2 let-it-wait 3 R/XHzqhAIhaHe9TIQK2wjA1VK2VmNypk/RydCGAcT4MplAbFREg5ehJVabr6FtbNFA
spider-2 let-it-wait 5 HYI2aaf2ScR3c/X0dQW9Bs1wsmxKXpBzFVnXLeokGEjS8ZPer4xqccL/9Icob9Q
spider-2 let-it-wait 5 Cf1wNiTf1Z9Q1gY9QRth7lt1BNLOSpxO7tU1ENvVCSuRZ2zo1p8p5awnWbqmbs0U
spider-1 share-out-places 3 4UKHGtLPNU1aayEgVYzycUO2/z/VM8idu7K0xe97/hNeug
spider-2 empty-a-column 4 AXMh+i84ArF+pHZuSu9Cvg9i42nmPd6OJJHdFV5KCVdpi8i/wRf2gdinHR3DF7SY8RQ
spider-2 higher-card-first 2 AR89jdL6IHI1NQfw2otXdoUP5HLNs/EbPjfekIo
spider-1 let-it-wait 1 a6azgVqQj5c+aqnvLQ1H+MfKBt4zIUy5r7E
spider-1 share-out-places 1 BGdrbjiqRxx1YJjbvaSNUk/ChWzJX4iww3OGr8g
spider-2 share-out-places 2 nIwP/7lVox14W3Qcl4owbQSwJ12vC4dSn+wMJhT9h/QRYg
spider-2 empty-a-column 3 ARj585lvbDopjGk18VZyMEckkEE+rHMG2BXi
spider-2 share-out-places 3 CZBvJs01H2dzbsYlMQZvc35ZXVNDvC7EpTFTqo7WsZV9qpshD6b0Fzm1CHo/exstFA
spider-4 let-it-wait 3 N3HBRhH7T9G3f1WaKKBNtskdA1jyL95Oimuq9LHE3cRfXclyAzrFP4IjHkSpYErU
spider-2 let-it-wait 3 DRGW62hYxyJ8eb1MOGTS3Y+B5a7HTfBoDNrC1iXy+vvWInbXN1Z0f0bf1A
spider-1 let-it-wait 5 YRNaD7mkDyJDyO10HmcsUOtqihMymLXn868C
spider-2 share-out-places 3 2zDu1ByLgyrXL0szdQA2M99vVvMDxuFS5idiJVlLzZJpBj6O50agQqRB2kokP2cU
spider-1 share-out-places 2 Ds8aIm8BHCtS2B6z7iag8kWifQpozKPnQYTkNSTb0g
spider-4 let-it-wait 3 HAQsyPpKQEDc8mg57he7W+RLqi+2CZRQA1ri/YpQ+JDQeg5k2r0bItf53JA2tvuoZhQ
spider-2 empty-a-column 5 b3TbVMbh7c29Y8CDqiC4+bnJBrO7hRl2Ni9w5iZI8dMv2oBSa4K6BPOazl1ljBQ
spider-4 empty-a-column 3 FTEE9mtpkwYBo1/8vrVfZoPOOh9mWzEypndZzF27gdmN8PqYDbfE928t3TdvGtQ
spider-4 let-it-wait 4 KNSWtcH4iwvoyllDifuGq0/n13NvfL+V4LCIC3vOhCe0m+dyLGInAtcTJvMZNusU
spider-2 share-out-places 4 FMT2PQJkzcbffa0Ug664vPwhP1WIYA2hSLJX8qF6XimINeSdDlh7maUCoGuDmRIU
spider-4 let-it-wait 4 vm56YdPGj8vExNK0r+cECFvH+zrf88uPf8HMWtcyfZdB/+dh1Qrmzx4eCMPBzt4CvtQU
spider-1 empty-a-column 1 EP3xhlz6XO/3o8fg7LUkV7OGHcMBVlc
spider-2 share-out-places 3 CbYnUHOzdDfa1BdY+Rddi3XFuqdI7tZqSZx2eg
spider-2 let-it-wait 3 i5Za0Eq1/aFVaHif2Hynn0VTWY5c9Fb1IbOOiQqkrpLwCRHsj/uZZlwuq56oU0roFA
spider-4 let-it-wait 3 AShrjj2H9W8Bnv7UdikY4QU8C1PHCXl5kVcIVWLOhTjGa+fQDgISNrDzk4f9Q2o2XtQ
spider-2 let-it-wait 3 BIvni1NyKD+Euq7DpWAoSff+zL/mjiNaPEtegGE1TDEghNjT4dEwnuWqjYJj1A
spider-1 empty-a-column 2 YGIDlG7xMom34+yjUi7w7TVBhGUleVo
spider-2 higher-card-first 2 FCTjqs7Dyt3+jkpradC6URYjsFCuXcFYTTlYWT4F9onx0PZHKg
spider-1 share-out-places 2 JIZzFh9rCf0TgGEUTptEDV1GTp1tIEI
spider-4 empty-a-column 3 FlOxUsvU4Qz8I9SKjXM7saT6z2UnfrjZwAaWQmdGTTDWbB9GoCar57URgj+ONFXU
spider-2 make-the-gap-pay 3 ksEoKx+B6AmSh6lBluUYjH7eoxHIkV6QrKGop/xj93/VIg
spider-1 borrow-the-gap 2 JuMZ8w0xjR9TvshVxAjYazCLYmUCFi1YTBr3puHu01YS
spider-2 borrow-the-gap 2 Sd3Q2hbtrrArCpjhhOCnbrjea0nN1i/X3muh5YLS
spider-4 empty-a-column 5 ASXS6cSLhWukiKa7sN+R9OrnWtko3+3dKZGYBN1CKBz4GVp/3XlA8gQ+Y++byUfU
spider-4 empty-a-column 4 Evh3qd9/1Zz3nrnHnWodKtiT8ICGX3bf5Rit9I/qdVeaEyyNZ0E7I2KBivUkixQ
spider-2 higher-card-first 2 BIu6U5Gxp6klPtY0L/FuLE3f7zfC0bQVFIA5n42T8dI
spider-4 let-it-wait 3 AR8ptX7gxZ32XVzkC+ujUGjXzOHVjUid+Ki4sy914NxwIqfaAimMD2dyXEfpn9NPnkAU
spider-2 borrow-the-gap 2 doAxkMfBc8LnGzHwR+MwydIMwpOlqO51jUkKdAV24g
spider-1 keep-the-gap 2 B1yLpzSX4ZysVtoNb9Ns8lUBymeosmr6PVgAN2cnKg
scorpion tie-no-knots 4 AuDgElVjISgUz36rBg68kPHwXeAkKaDMXc9DAFuSO3Q
spider-2 let-it-wait 3 I/T3oqQ/ht/eZOFal/LtLJ/WwHsSPS31dHqsnPHcr4ra8PGI+7/QHTmrtceogxQ
spider-2 let-it-wait 4 KNRCFp7MB2/978iDvSNk7Kj1AHyjFP3P82HP+Q4sgSjZLnMXk7PIqZhHe4Gqa+baFA
spider-2 let-it-wait 5 CILmQ+WpbergOja1Me43xEpHnEmznHVzAFLijDJblPpJzAALiqq3Tedafzw11A
spider-2 let-it-wait 4 AlBPpe5oS+6k9UwG7sogouPC7/uayLN1QukFoNf07trCDqZYR6+jo6MVJF4vL0EU
spider-1 share-out-places 4 E+ANUyqKTGRe0WqurB4wpiDdfrISQ3q2sqI
spider-2 keep-the-gap 2 CcGru2pnI2ZMlNOet08wT0KGuEiL+tlocpI
spider-2 let-it-wait 4 BA/7eAwSgZSBf8wq2gLYjzkAGDH2iP8mjPyd4D8y5eH8iX2a74+Vr4JAqldajckSFA
spider-2 empty-a-column 3 BKPbs9P9zQObWTFwAS2sIdguzAsTi/6vuyb4iFOQ1rwfbzqQYaxQirv51A
spider-2 let-it-wait 3 j7bw+Vj855EgibczwRySDZmioyk3WUe31SIHcpAU6j22h/yNYY01Q+bSPZ7FIMwU
spider-4 let-it-wait 4 ySUK+xLbrGy5SIKGEBUFpGI6YZMLFtIGJ1QqIgE3kcCoX/b34JK/jYl9S1WP0Nf63hQ
spider-4 let-it-wait 4 AxpubHjgJlkwaxV1EjI7uvn4qP9ftlWnd+KWL/A4hSPoCzq7z3cJqKHtc8YFUrt9jBQ
spider-2 keep-the-gap 2 BGfjnAzYw2hx+NLXEb8KXVrZkgVJX574De/vSLVr0g
spider-4 let-it-wait 3 A361llMTIEhoYljStngeRcSp+Xn8uZp7rnDBHatU8PkqmGsLb4F3lsJeTLcPIItjNp0U
spider-1 share-out-places 1 YhRf8y3u1iMIl45+26Fj+N7nXJNlJ4L6fmVOyA
spider-2 higher-card-first 3 AVEY6lQN4ceWWSmR4KqqjVLMSjoAbHlvasTq
spider-1 empty-a-column 3 F+TiL6IXjXjEG6axvjBzD70IR4ixWgOIvpLJuaF8LSI
spider-4 let-it-wait 4 Aha/Z8CtQajPOIH6PxOvevj9H7I+sZUBLLDYDTHVCou/u+YntNRvjX+Lk1beBkj6FA
spider-2 higher-card-first 3 goz9ozuSJZfXZ1U5IpHL5H2LCAL6
spider-2 higher-card-first 3 RfHvLknpQpu2n5XkSW7nQcqwh3KJuLErKu6OQuTtOBG6yVI
spider-2 let-it-wait 3 4uUrMKQQ/dX1emcRJ6mDL90WJtOItA0MSp9Zm4OZluW1IaoM6jsSvNsN8PDU
spider-2 empty-a-column 2 AyRE8jIioTU0IWR094VQ+Eh3Jubk753HqNIInkWtVN/2yg
spider-4 let-it-wait 3 RwqxQSgSn+XHb/E0SZzYWM906MRro0fixmFHe2NPFb5YAlXDY982mZJWLZou25921A
spider-2 higher-card-first 3 G85q+DFyqBEaKeXk7OCeICLx/i2RLQ3PY/gCX11oKg
spider-2 empty-a-column 4 A2jj9w5GBx8/ID9n/tINueWr8KcHeHtHAsm3ZKxe8PTdF5h8+Sm6UzqdkmVQBNQ
spider-4 let-it-wait 3 CByH7SF7kSu7/W4u3aYCC9PQcHp2/wyt4vsp3SSCefzUOos2T2djIdXcuCVOARoU
spider-2 higher-card-first 2 A80Y43wb7mFC3gQDdnzpg7NuxfrU5mRgieo
spider-4 let-it-wait 3 6RnAJ5TcUJi/+SVsPZQgL/e2svyB4poKb9WtKJkouYfrQIv8tp+gDk4WLB4w1A
spider-2 empty-a-column 3 B9L+/vE6ckJjJBQR+8gh1WS4phfl0hpsd5t78vTDBnM/rTHxqwndkCd5XEjHZtQ
spider-2 share-out-places 2 GDASfwcz3RiaLU+T/nqJA7wlVCTaJYAkt6I
spider-2 make-the-gap-pay 2 BMu4C7I/QOs0LELJhpQtErZ/2NJeRFzqXFV/Nyo
spider-4 empty-a-column 4 M+vqWm8uMaD6b4uhwj8Vq8GAFj/nFU6MWHs+RIVZAe5kGsFbTJIuZ2PxEE2IMhgo1A
spider-2 let-it-wait 3 BbibPlnTchcEykvSGVB9u2YqCh2ovqjWZ3FObdk3Gm9XJAYU4KdxKjD0HsCnqRsU
spider-2 let-it-wait 3 AdBV4RQ5MGsFbN7ArBWpT6hKDfF/gNAAVPrdfsKY+tulXOdlUzcAwpptg5oU
spider-1 share-out-places 2 AowjzhBN4g8lKCjrSNWhdPxxP0nOAbajGfJn/PXS
spider-2 make-the-gap-pay 2 Bicf+olH0dEU8XxPkmac2aPjp4rNPrvipi1dEdI
spider-2 empty-a-column 4 T9sFPswYvC74TedzdwXMaab4uD5C7FxYwHQg9llZizkRZpH6MsxmdWAuMpPe1A
spider-4 let-it-wait 3 A/Ot8LxKd9Y0yZKEFyhSDDnJohS4qC0FO3WiD+Yl/BwS6CdQRIlsswPgoW4gwTZvFA
spider-4 let-it-wait 3 r4WY0KwzZYdEDcfNq2vAQ42RHg7hk0topiOecQ6WmzODKYuK9bLKKphT5pcnWw/c1Qy0IRQ
spider-2 borrow-the-gap 3 BOLjj5IfE9NpP0Ev1/36qGm/Gn9rqrqIOvJYLvRxjpPNSjo
spider-2 let-it-wait 3 AXeI6jiqUfUScLQa5EOXNCcgmjqcp4/hnLbUMcOUd4f7VG5FPVz/v2mCmScqJdQ
spider-2 share-out-places 3 An5UgqFTX2H9n4ZAMySt4UAYCDUFbyZPMU1wib5reStvM8s0BVNIS3ueOQDU
spider-4 let-it-wait 4 Amyb976IF7pGj3YIsx/FFPzMQp7gqq2F507VfHUm+dVjVGWRCBEfK+AihPoG1Wy5MsN2FA
spider-4 let-it-wait 3 AS7aeU61zx8eenYXAQMzA3CYqidi/wI5qd2UskRky/To9wFS/RgqV4dXcP7a5GTqkxQ
spider-4 let-it-wait 3 WdiiduyR1EduBigZWM+ZZkl+LAodOlB01yiSx4vrw5MCdJEPNyy5MjcX/DOteIkLJgMU
spider-2 make-the-gap-pay 2 jeHmo6542aQ6Rp4R7eGE47NjNkp0DwVfeLvBhSwVCGI
spider-2 share-out-places 3 A1ED2QT7RcNpKHLzrrzRR3FIqZo6ibICGYob1iKG0g
spider-1 finish-the-run 2 AWBP+IgODhGXFZP3T3dsz9v5I/ousjl4nN4eLTo
spider-2 share-out-places 5 IZeIysMAlewPbjugptAdoira06Dy263zZ4r75Je5xufV+APWUkwJVn70TW/U
spider-2 borrow-the-gap 3 ByKlmAB/rPCVMh3qGJqEYzyqN5JRSB8dsN7rIg
spider-2 empty-a-column 3 AtN6kD4EUfHMAozyqXU9sb8ebAp1RQ8/DLWZDNSKzaxToMCWC+WvTLU1PSTZ1A
spider-4 let-it-wait 3 KxAdJAFSGsSvxdbqyKormwbb2SdDMsq9nOrwtALCWaNNQgHPjGs4001SAwBKEeB/1A
spider-2 borrow-the-gap 3 J0+sTq1FrT7VQc1LWN4ho8niWtWbqs6ThG2S6g
spider-1 share-out-places 4 JlJRbLijnARkwBDH+sgVRyXhMzp+sK8m2o5i
spider-1 empty-a-column 3 A3fdaGEbodd0h/CpWoiNkqMMW97wwpcNpacItTWGFw
spider-2 share-out-places 2 AphJBBFO+5i3oShxZAZAK7D22wE7/DdR6ao6
spider-2 let-it-wait 4 HdD/ooOAFjDbNMRC6bMaoXnYB9wxgkMCvZfRPUImgTlqU7aUoqDv/DahInZovEsU
spider-2 empty-a-column 3 NcEhQQZtsPyRkj6hM3i4Gb/YzDNZyP7ohPuK9DfnWCo
spider-4 let-it-wait 3 KBA/3OS03rcBTkACnthAPq2stNW4EQAHqgKeE7l7JiSyF2ossVEvJiutt455gJXU
spider-1 empty-a-column 2 HPkRIMNZfYM02rn+JrknHvV6/1ho7SMjCFigvyo
spider-1 empty-a-column 2 HSqTfmT52kYGRe9lJUKvPXAv2OsZyETZ/3P7wqvgmLo
spider-2 let-it-wait 3 EsNy1dz4oXgPxB2V3mcOpipS3Ll+Fp/zQwh9/T7hntzl+0flZVLmE8CQ0n5LEBQ
spider-2 empty-a-column 3 BQ6G+AcV28YqZhRzHZ7UZJIkFJ05qm12o+I
spider-1 empty-a-column 3 AlA0CozMU0ZqIYcm+ycnitKL0Dd8ImyGtzPIFyo
spider-4 let-it-wait 4 BL+ohFOVs5gvg7PcxKVzSDb4SkF8bCas7Xo6EQQ0Zbk4jFZX2Ah5kJOOFGxy/Wcnsl/U
spider-2 let-it-wait 3 AmeC+hwwbCSEj0UFTid21WvX1+94wbLrHrAmVsvzoFj1wdi8V4rDqoXhj3Ik1tQ
spider-2 let-it-wait 4 Cbsc+yzDuQBuVaCsxdqMYHIeLCL0sbbLjEPc3cNbO0xZ0LCueASYYXIkFk/X3tQ
spider-4 let-it-wait 3 FQZvX9is4++XtYa46CwxWEZYbe0651uGaa9TvXt+A2Dj3BzGcyfS/dICxnFj+kYg1A
spider-2 empty-a-column 4 /K8stgp9HXq88cfgkRvikn7E5TfIll0Gc0hJCoiaz2AJpyJ4bNhnZMR6zqfU
spider-2 higher-card-first 2 Y2kzkUH30SdGrSipfmZlHJeTRzibhGvOIcyyHrKO0g
spider-2 make-the-gap-pay 3 AyQIVAGsfPVihIbzO7oRasrpLfLV41IkllrZd3o
spider-4 let-it-wait 3 EkqYR4447/i+Rr9Q2iNXkO5qdfhTos1YBo00numnqX6zTdDamu0Q8kh1/uPxl9AREjsU
spider-2 empty-a-column 4 LFsA2BV1gi6cjL/TUYFFZ4QvwmdT5dh/08wCBd9Sh5rVQCdZvMxOU5k3koNHqE8U
spider-2 empty-a-column 4 As4w4Dz6TBqkzSRTI1fp8fdKaBMM3eFYV4Rtmuf+XKcOdQ/v00OTb4iI3phR1A
spider-4 empty-a-column 5 rGvmn+ug1Q3jtlXoKXyo99ner42H6PHKpF2syflIZ/VpvcFqlsdKaowuX3tcn79B1A
spider-2 share-out-places 3 Acqbu2xgnJHWOsYa8MjjBZXWkdaZ6LGoyDffpqXt/fLBgH/lxztZ5ocdU/yn1p2GFA
spider-2 borrow-the-gap 2 qL9Aue2e1bEG09zPstpXi0TvO/5qBObocHSRqg
spider-4 let-it-wait 4 kxwqfwWzKydrQStApvD6ICLodte3WbWNHmHIo6sAxsfZSOALY8y/IDtBqgQmwLwU
spider-2 empty-a-column 2 LL0gVMnemIq0GZwzabKbtI9DOT7X74mnl1HH0g
spider-1 make-the-gap-pay 2 BCRKJwuC+B5MbrdT+sZyHr+fYxe5z5yzFlI
spider-1 share-out-places 4 UEsyEfTe3riv/2Z0Bor0vY74nIEtyHVEMizkrUQK
spider-4 let-it-wait 4 C2UWNZOW1AY0L94Amw/YbJ1VyZFIhorw3loWEJGYCk4hLdOvLjMDXj3G1IkkxQXU
spider-1 let-it-wait 2 AlZBBzSHI6XztZKf+bj4vBzrttYUXMEQxO+3Kg
spider-2 share-out-places 4 BwdxypWEbr+NtWxfReWVT5qV/xbfjbzeKmS4V80i
spider-2 empty-a-column 2 VxUDiNoR5Sn6WGUHpONXZwiewXfZVSNuH2I
spider-4 let-it-wait 3 CisLRoOQYJgQwCR4+KDsGfoAZZpyEPT9PAmZ2z6Tt65P5w2FJ9ngwiuQhCvhoNhF1A
scorpion tie-no-knots 4 BPIW4x8PrWMfOjXu43hQW4aCjV8twRZWxJdYCer0
spider-1 share-out-places 2 Hkdym9jEtf4rHoKU4BotYWpSTa35IazQ38EFzAZPCpnS
spider-1 share-out-places 1 TUn7rmcSIo2Xn0gPVQQyN0jtjo+6Zw
spider-1 share-out-places 2 AlShtkL6xvo/mZ4rPTGkQbh8cIaeeo+iO3rCNdI
spider-4 empty-a-column 3 TMnUlN77eDQ5G8gHUnUeNNTVbq2ui+bYaZF34x/KkAesu6I
spider-4 empty-a-column 2 CEm7bau84jdaV10P+nWMejJyYmgF1CR0r/MdKdLxL4NK
spider-4 borrow-the-gap 3 AaQN1F72rz4R/0euQhsS+rbejJ6VmKbfjUNfy3KnJ/8mKg
spider-4 borrow-the-gap 2 kEZoGxEwehwxPzrFSpcOH9ldfE+78CHLHCcTyIMCfiAq
spider-4 let-it-wait 2 EvWoWE+fhudS1m0OJSu3CIosrMo7yOADGN2AqcFezGtK
spider-4 share-out-places 3 MztGvEhtLFmGs0Y+iHUVO18CeHs2MLrzNJsevPOeDhV6BLQhIwo
spider-4 borrow-the-gap 2 oxfbVg4O/8xt4HWTotMshuNZqa/lMWOAIQ/6X7gKNhV0/ibXKg
spider-4 higher-card-first 3 C8siSTfTxVoT5PvsP+skikTJyyhzxjBfLaq+s5f0VQHN9ZfS
spider-4 make-the-gap-pay 2 A+3fZmqRPMK6DYCwKaGtwYm+DN85VkiwLcD6kEI
spider-4 make-the-gap-pay 2 IFzGNoEAlThT/KWUQVFIGdQ9MOaEQjRbjS+GCAl4FQ2RwEgS
spider-4 empty-a-column 3 BJU99TNzsu54kvNmM0I7o2Vm4VCvXfFxMG6h51WKbNpHflRAI4o
spider-4 borrow-the-gap 4 tw9Jaok7Rz+Ow6p5S0al0OEscOk1WxLf21vK6qsaeLem+tJZeDri
spider-4 make-the-gap-pay 2 FoSyWAwoaHi0VuU78yB/JBAZYci1I1QUf8wsbngcweob0RI
spider-4 share-out-places 3 ZZTa+VHvVkmiu1omXUVBWQf13+h4WY5Aue3wkNZTW88xykCuvuMyig
spider-4 higher-card-first 2 BE41MIhQXVPb0TpioWZOKVmk7QIbopf7vBdGYEGLJ5PFaWGE31rRCg
spider-4 share-out-places 3 AjPvaK6jeP+xJFqbI17KOh9QUfFRlwUM0VgWt5Cm/WCViUMW2fo
spider-4 borrow-the-gap 3 FtLjWdqJr43Lpk0DUdoe2+UgF0iFTakUdr+W47ywKg
spider-4 higher-card-first 2 H07TXGpsZ4YHjcWs8m5FTeQrVHd4ocH2tJcs0Vjy8eeSNQJK
spider-4 borrow-the-gap 3 AsBpfrBHd9uIWJFtdOcdeUhiuiD0ckvTTJ5l1T6t1o24RSo
spider-4 make-the-gap-pay 2 AuQ+IVn69K/ViPRH17vQPMF36CaEkgzhs7RuMNg7KxI
spider-4 borrow-the-gap 2 qPrR+5M2IIVmFp/zXE/TH96mDwZALe3OLWMI9U+lUHo
spider-4 finish-the-run 2 CM8N5+dvnCwwx6i7uzj3/YEL9ugevyQrWGGGn8y10GJGUqI
spider-4 empty-a-column 2 jwNqlcWV8/Zpn4Ak7CDgwrzgc47Qx/EPqSeJMlM27So
spider-4 borrow-the-gap 3 Mn8cbDA9g/GwnGSrUED9spSE1FkXzB4BFGkFRdXRA9PEHSlsDQ
spider-4 share-out-places 3 fEhRh+ndXs+s249uc0x9ezz4qWt34AO7Y1ChPQ
spider-4 borrow-the-gap 3 Aw/FePFZFNoyDLKi4ZLXQMjXukf1RItkEw1NvQ
spider-4 borrow-the-gap 2 LrN7Knr5LPTgCn4Vlpm/Ohp9FIz/256b76+Eo3xbBPyLDQ
spider-4 borrow-the-gap 2 AtA2R1zMvSfSIGHywK9ZPx6EAm1COyWXXYSEY2be293WJ0Dr2itRNQ
spider-2 make-the-gap-pay 3 EZtv4wPgbAvgM1EXgvtNKGw2sck5gA213mX56coz9ggXd+K9I2i4SyD2
spider-4 borrow-the-gap 2 Mgh+UaQgLmTV1dAsSNu9DJySrmpUzNMw/Q
spider-4 borrow-the-gap 3 GGwV0iU9sQEvGD8G67/lQupYWpdBmAiASivtp9h2WuU
spider-2 borrow-the-gap 2 AQDd1s2RvjFXRmxl0U0CyV+yZqipjuK2KmnxZwqIq5U
spider-2 make-the-gap-pay 3 AnbsCWwfaYpjvcOswhpyzROvX5ZM7Kq3FT3BMblAeTMCpsclTvcZZSBO
spider-4 keep-the-gap 2 AVzBsmAnczLaE8xtOgRUaOWC27yE5K0IgcVeb4Rq5Q
spider-2 make-the-gap-pay 3 DDkiykkdHGPeI8Tna72e1+hwwMOaI6iTBLcyyndVE2QcbYXNV2kW
spider-4 borrow-the-gap 2 Ga8uoPbPo5cbd7HnSb4o573oxACWjHU9b92wBRfvvwmo/20q9X0
spider-4 borrow-the-gap 3 BArrKsraoTtxpCqpyB0cgkc56BS8c/EDu/07EL8MXkLmqR3424Z4zQ
spider-4 borrow-the-gap 2 BK8DxHTD1QMJ4K7x4MZQHnM6/aCprFwsFX0
spider-2 borrow-the-gap 3 CH+uaeZZ2M68Txopgv+3etInIvd0tWGrwJOeUAbARFALwXnB1Ii1
spider-4 borrow-the-gap 5 CvrlbzMk/H553XuNsPZ52hWtoI3hLs/lfaLHvwCpfG8d1cyCQujfnkfN
spider-4 borrow-the-gap 2 AVVThbb1PsbUwsQb/TJ+BrBJr6jChmCj+wbdNFhoG1w16mZ/MfVGO+E1
spider-4 borrow-the-gap 2 A7jHSb0yaAJnH1rBRC2pSXP1unvyp5j1xGRo3rVdMGY7Xs0
spider-4 borrow-the-gap 3 jIHki12g15981K3HV1lwZqW6SzWSYRtItL4aQOBxMYQsABe/zQ
spider-4 borrow-the-gap 3 j8Z2gx7MEj/6fjryGTEp26mpwX2hJLdbKzoo9smWrdot1gernURYkHU
spider-2 borrow-the-gap 2 A6SghN7foe5E1nAQJz6H4vpfTGbBECu5OpO+RQ
spider-2 make-the-gap-pay 3 5bo8Xe90M/F2l44x2Zkf9Z+OafEXqpyfCs+zDk2f0sSVXR5MLCWO3X8iID32
spider-4 borrow-the-gap 3 Ei0qRFeoQfaKI+dO0x2bRnuvUL49CGI8Atav/Q
spider-2 tidy-before-dealing 3 BA+ijI8kKs+L14ZA3ib0vH4tN3oBXsT93IfhjL1keh7pJy6KpDSPaWaQYkUcXg
spider-2 share-out-places 3 BdEBJKcrerk0FLRBMEM3z1zFuRrsVcgaFu0
spider-4 borrow-the-gap 2 1wapS6k7MgTwSQHDMUlOeMVqn2g33/+TbmCdab6HPCvu3++IrI10Al41
spider-2 borrow-the-gap 2 BVKHRrPOM4rHY3qmYMkB+7mRlPO1HYOMKApb7Q
spider-4 share-out-places 2 GhIZBGcwikTKHzVePGgU3EuV40YTYX9I+yCe5Q
spider-2 make-the-gap-pay 2 AkalWU9gKWj6CV+eZMDsX238eoRxc6WBP8nQRQ
spider-4 borrow-the-gap 3 eWUhL/UXku+fOiE2tuD1J9agPVe9zsl4LoP+DaGl
spider-2 tidy-before-dealing 3 AzAlBIVR7L6F1lzCtr0sKNV/QJUjX8mU6zfEdCNhsGI9mSyrvhGt9g
spider-4 borrow-the-gap 2 BbXFOJqfXPtWbK03Q8aMUgX5VA7ss2Ms/zbrz+cXlCuDYkjyKw0
spider-4 borrow-the-gap 2 /rgFt7U6ivJZrIxk70VdbcEEDRuFUk03TJJlyKnthi0
spider-2 make-the-gap-pay 3 AmcUR9Z/RvT3zduJkuCzYwPgoY7QMy/WLD3Ht51810cneAKbKk4
spider-2 make-the-gap-pay 3 z1jP+pPQOVQENN9O33O2U+/h7AgWw94WrDyJrz9OWVPgUQz4tPmP/nkm
spider-2 tidy-before-dealing 3 IW8S/qVfV+Mv/Gr6Mp08HhjHyOvazLNJiSZqETNrrkqCjg
spider-2 make-the-gap-pay 3 JTvRAie971ARZXUtKxubQw4I0+clscFghARs2CQtf3s08THCX2XO
spider-4 share-out-places 3 JXPL18zHpN5cciKa2zZ9zNzIgHiY7dOz27F9
spider-4 borrow-the-gap 2 AdcMKLe+L+0E+yDn3cKy8w5v/BQxwAXjg/GG2kpG+osPZQ
spider-4 borrow-the-gap 4 AioaVRAIn/W0TSR8PREntdpAiRegDGp7NgLkPieTJmU
spider-4 borrow-the-gap 3 BcZ/xnPsknZCkWWzWrKmD/asWICBEJk30jZRsv/Z5dru3iAxe7BMwNxuY3U
spider-4 borrow-the-gap 3 AtYHbIE64Yx3Blq61MtpjTSDEOy2cR6MULKBJwDofLzl
spider-4 share-out-places 2 ORq+tbNWHFy5xzbq516lIX8gMk3m1up8aOU
spider-4 borrow-the-gap 2 EQmKFxinrfPL0K0Di/i0E61K98mnoY856V1Y/8JNdvGXcvhhjQ
spider-4 borrow-the-gap 3 FmL+Ie7//iWdCpteww3zIwerd4EiLns6kN+rch8ZltGssaSjINEN
spider-2 make-the-gap-pay 3 CVJJ9hg3xHQ4HmjtPhcXEPPAQYJLHamsf6yA+CXG/4XQjmKpW9+Wjg
spider-2 borrow-the-gap 2 Aui7Zsk2aeJ9dk9N0hc9L5TvZTk3FIMY1W0
spider-4 borrow-the-gap 2 UGAP02iFdGWaCHxWKyEAkex92LtQ7aPewyYcTSpdIP+IkdhLlMuLyfU
spider-4 share-out-places 2 AVbaRmj3qvprkArOw5NIQU4YQiM68lzf2zNxnncBG/Rq5Q
spider-2 make-the-gap-pay 3 BAPthGgodQdjCmzSbtOhGHAenz9VZnK/rjxBX/G2ufYvJoZnH44
spider-4 borrow-the-gap 3 i4++HtlkLHCKEAVJuVGUbTY0JSSIlqlc3Txk33BRCJZ5940
spider-2 tidy-before-dealing 3 DyCW7+fIesrfrZaNs4LXRpOnPmYhbFbu1mVuqURL4Py+Fk3//zGUSrY
spider-4 higher-card-first 3 AXtDSDiQGY45JSodKYodN3cAeK+C6jknuDVDNfLsczTt
spider-4 borrow-the-gap 2 K64mDKtouI+SAX80H1zCoYxPBA87zLpXJEMHi979kdvN4b9N
spider-2 borrow-the-gap 2 Ie1eqJY7AgkPW/g98L4nRfpUT17JlrHLQSPfjjodS80
spider-2 keep-the-gap 3 jaWECnvXIiGSebgX9DY8mUlF/IP7Saz5247UhtSpKi0
spider-2 borrow-the-gap 2 C0MfC687NHqMDGbdtnub95M+ljOV/ox+rUpfbQ
spider-2 borrow-the-gap 2 v5fvIw5o3cbwUa9e4EjnwDryouvG8Pc/Ubuh+4oCjQ
spider-2 share-out-places 2 Kg5RevakjUnRRLOMzHXXKuJxJHHbB4Xz51+2oEFUc1OV
spider-4 keep-the-gap 3 a+bFkAIkbRZgeZOtIitEeXLznAXAZWQlfjFve/6MhXEVZQ
spider-4 borrow-the-gap 2 1g8qtMPoiHdTh+VJjJzLageBl45omwNYOQdhC+jqwRQ4f4uACk8kdjU
spider-2 keep-the-gap 2 AWHkGjXkvi56HS5lGgLqd6LwEX/4d/ePurbLLOGl
spider-4 keep-the-gap 2 WIdpf3r8xWesbHfn5HQaLsWKEf2/18Yfo83k1N3f3b5/PQ
spider-4 higher-card-first 2 BNSTIXnuoo7ME4BM6228TmupUzIuF+twLMs/32xXLs3E0x1SkOUsdQ
spider-2 share-out-places 2 T4lhOCtbABwG0OC/eJOLuAvYDNljGymZUgubgxVV
spider-4 borrow-the-gap 4 B4BnS+nej00A1+fn525Cn4Cr/arUMk0eU+l9
spider-4 borrow-the-gap 3 A4PqR5C5OgkoOwLTSd5qVqoA3WsfzeJl/ujfd+Ta+pj1bNhkTQ
spider-2 keep-the-gap 2 BK7fy5lUXcI5NXxfrcSyyia5Y+Ry/QXzFQ
spider-4 share-out-places 2 A+fUuMX9B1GqhmUAyZdu82b07lueEu5nvQ
spider-4 borrow-the-gap 2 CaY0zoagNeVgjCq6XVGB0qx9FGNTO1D9
spider-2 tidy-before-dealing 3 DsNhwjbu06bFVn12VzI/ZYpg0w/zbCcxZyNIt4EK8Vq5q32db/aO2SyO
spider-4 borrow-the-gap 3 KASd63c7IXZhw+MZGWJ2QfvaP1ALipvtQRKSaZ9wuyU
spider-2 tidy-before-dealing 3 AuzWUpccOI9iWzQ1m9HRBqQDyuYH2QZ74ng8D7DCeIkM2wcrblwLfaWN774Rpc4
spider-2 make-the-gap-pay 2 BPX48i2MICRcasFcYJ123vsePyGlK1fF
spider-4 borrow-the-gap 4 A2fXwgnD8odWfO3EuLJO2IKqyVrEz3lGlraW5TLnYipKeKK9zQ
spider-2 tidy-before-dealing 3 DC+S3XXO+5/XV3Gr5R7s6awHh+qU5N3egPfqGmlWuC3DlEe26sHbHThmRjY
spider-4 borrow-the-gap 2 B+r9K1UY/NJB7s0f6Z9SJpq5z5MojUB6MQZ6fwhRgN6dmrIkn/41
spider-2 make-the-gap-pay 3 totgX78yhKoi1KGDokJaslIFkvFo6chU6dw7ADKXHnvFcmw0Y5YD9eY
spider-2 borrow-the-gap 2 AduwZxDQFS3ymemgDnMazQUmdgfB2D+qDyU
spider-4 borrow-the-gap 4 C53Wm3OxIR/HdAjV+Bd+Xpjlm1kUpM9+1MC8PcJAf1Ul
spider-4 borrow-the-gap 2 DBypko3QCNnX2B5TP90djflxbJ1uDUOUCH1AYiU
spider-4 borrow-the-gap 4 BLQilcNewQQ1No7xHK6ZgvRt1ZyG+QEPVFNMiZZkFWU
spider-2 tidy-before-dealing 3 C5MFpfUHAWMffXvcl8aA8+SAqUfRh+XIL4o7Zzm/gxKD7MKAoyZ82M4
spider-4 borrow-the-gap 3 CMyAHyK3SGKDY5Di28Z+9W2bovdxlngSG4a9
spider-4 borrow-the-gap 2 DJs23mtDdnSy+0bx+xaTI8zL5nTH3c+Tj7wFtvwNkiU
spider-4 borrow-the-gap 3 Cvl2V+lXAOHfwvcvT8GdinHOTB/DhNgG49GA4tUHICJ8VaU
spider-4 higher-card-first 2 XOheNPdyJImX+C3RJvPqtxns2wbTWb8VSn0
spider-2 tidy-before-dealing 3 BTKHOomFnUoFP+Sdct3w5TascSsswI1KEmErtQbHsYAFYuDKEOBEg+PeXV13WV4
spider-2 borrow-the-gap 3 AShzVbq4bDXTGP0+hTlKvFIz4M7RCgmHxDxt
spider-4 borrow-the-gap 3 BEMxONVRDirdKzO1aFExWTwM6TxzXm66NPtruW4lCKK5TQ
spider-4 borrow-the-gap 2 A4FBwGSBT2Z+Yr4NlB9afH8I1JTeWtAm0i0Cj8hSpQ
spider-4 borrow-the-gap 2 GKQ/XeQSl+QdlMQxXS3ke2gDVWYe1K8KcafLNeSUJQ
spider-2 make-the-gap-pay 3 AbfyhmZsqpntXKo918e4tCcO5d4701jgw2wwn7FZ6fLNbYOfw3r2
spider-2 make-the-gap-pay 3 quA3qERw6pA9+sk7YtL0NZsHLVpPYZav/5Ienns1z0JBzYQ2gm+tRHrdJg
spider-2 tidy-before-dealing 3 Bad5Ab6UidBO/0T6BkROAsoiu9+jLMeI7qclct4HSmKqE7mch1qQDg
spider-2 tidy-before-dealing 3 AkM5Q1hrF3ZFH/zBSIxYaAdyScUCrjKl76RacF0tDx0j97AqwzzU9g
spider-4 borrow-the-gap 2 BN8zDgrnbTJLWWY32IueuLx2Zptsyl91+zZ0Msi4bOUgPOKN
spider-4 borrow-the-gap 4 BABg0ddkiy0huqj76kRYJ/3qPuCmAXLI8CaQuwCXscoi63kAqo6R/Q
spider-2 empty-a-column 3 BJiv6mKUmTuPI6NbqSJU0GFvr/TD2wdkgGaWkhKONvxeaQpMXpm2
spider-4 share-out-places 2 BG5tS6aOiv+sENuBObD7YFg92iBpxZht8k6p9OU
spider-2 make-the-gap-pay 3 BJGwJAh1vSbX2RufJG8kpqTARv8L3qXgUYCF2Q+t7IaZzGelVWjbG5ELfLY
spider-4 borrow-the-gap 3 B+W0MMscLkKJXenMWlmeocZcPIIvXaWA/YdERROt/RfrNm+URQ
spider-2 tidy-before-dealing 3 M3oQB8st+MKxBs9JDKy0eLH3tGYeCVAod+UqZYawLqF8N7jL6PL1J50uDg
spider-4 borrow-the-gap 2 BQd4t/0J58a9F/FsSQrrQ/r0a0aBAY6jzXjty3rl
spider-4 share-out-places 2 UIY01iRCh+skIohOTol+IE3G/VuUv8Imf5S9
spider-4 borrow-the-gap 4 Bt6pRwPrm8fAGjQa2hlds1ogYziJTX2Gq7GoTvmSM0u4s8h7Np4N
spider-4 borrow-the-gap 2 G+u53nnCHX3mU1f0/Sr+5B4/TGG6ROD8s8rYkS7F2Lxi8Rfl
spider-2 make-the-gap-pay 3 ASIO7HfH8r5yEio+xGdoTx0JrS+Y5K9C0NC4byLFqX4CBgkdWFQGiRY
spider-4 borrow-the-gap 3 HDmp9yXX3lCGu9g5IGmCJmgZ5m7d5+lIUsezb+U
spider-2 make-the-gap-pay 3 PUWoRJpoiUWSLYeYvXdCcaLfbsRv4LLg4UYrlDfN9OM1zg
spider-4 share-out-places 3 ASyFQ5t5imMwk3RLzkoIAM75UvIetYnvbs6TsmStwCU
spider-4 higher-card-first 4 XXn/w9w8CpPCqOR7sotw173f84V1HJ/igUb1C6z38ecvZQ
spider-4 borrow-the-gap 2 AhDfQ/sM9kSf+Gj6Cu3LsWX5mIU8lkzQa2CbXVea9SeC2MzCt00
spider-4 borrow-the-gap 3 OKbVE7eFyTgo3oJJcWjWNHQLzmJ2JxPNpTjbmCTq0IRl
spider-4 share-out-places 2 rbvMdCKu+mbZaRDArhVEC78jgZYwQ6qYdXY9dHfl
spider-4 share-out-places 4 BDz7yUI+0V8ZS6gtoCEQfpReFDqGrhAB+j0
spider-2 higher-card-first 3 BXhUT2rukNUlKJyJpJd+lxyg69hPx5uT/IVF
spider-2 share-out-places 3 ASIMM2VwoJPkiQH5XAULvCURhgwwZBr8sG49YmWkN3RMLQ
spider-2 make-the-gap-pay 3 ATMqJfmsOoGTG3AS2YowDjjTnNePFBysFy3GVvj77YAcDAwDDg
spider-4 borrow-the-gap 3 AfmwS4nXOoZXTfVxAV3HHVkEvn+TPbtEaUXG+S3YVImm9LFrzQ
spider-4 borrow-the-gap 2 pW7ifFRAl1OvDlJLjwuryaAloZy3nCySMLAnBf5FGxYjno0
spider-2 make-the-gap-pay 3 hbxrO1mUEO6FA8npCIS0MP0ECV1ZGV8NKgcbkAAPu4E8r7cUFg
spider-4 share-out-places 2 BBOlevXiCOQAO99gG8rr1Zy46iTBGkx3dFx9
spider-2 borrow-the-gap 3 BBxq12xekQ5mXzP7iCT8HnIRSsh2kzzEzV6QqqYn/nsN
spider-4 borrow-the-gap 3 ASC6hxg5nBatdyxH6yLGrE9JLZ3XMqeg/Q
spider-4 borrow-the-gap 2 vTp5kUId5ogUL5SPB2ADIvYc0W//cJE0nh8WECCeakg2yw0
spider-2 make-the-gap-pay 3 ERVwkkUUmiquTikrfRoZuIy/tWEZtaYk73CIsQt0B4T9
spider-2 tidy-before-dealing 3 ZywK/Q91v1YLA64OcXbikjUjT7eabmwZvpq7B3Zkm+XzQpVeK4WnU04
spider-2 tidy-before-dealing 3 +PsjnvXsQkg2t1WjlRcfTblCKK0hEURkrvSMSwoQnB3KwPeIkIXZsXY
spider-2 higher-card-first 2 3opiw7HxAzQBBpP8a7PM6WRLxhuNiHkitZkZjNU
spider-2 make-the-gap-pay 3 AjQFh4H2CJ73bo8eH5q/pL0QFiVz0NMdGfe1C/ASA0TaFHCap0W+7nr1Zg
spider-4 borrow-the-gap 3 D2pE5Xb92NOLFkh8OZjJO1ZMufe1Gh7lfQVQUc5wnpkcA76N
spider-4 borrow-the-gap 4 AYm5UOaHPQK1iPCzhSdp25LE9cp/youf8nixN1ZOpQ
spider-4 share-out-places 3 AUNb8jHm7Zh8XCzQdkb5sDvJZzQ1fwuCDP0
spider-4 higher-card-first 2 OWoQAtfQRrFiG3HVs1s0qqK4pbnhDTM7uQ4YE2U
spider-4 share-out-places 2 rSAaX0Hj8dcQEzyVgry262noPQrpA443a2hvRz6qwrlzXgHzDiVHVhl1
spider-4 borrow-the-gap 3 Al+W/QOKWZ4IAiE18kGLBJTxwfIejQpKT0NpxjIAZmbH64mMTfUW9DU
spider-2 make-the-gap-pay 3 LQqHaPuntF2JPosqsMixMZp/hRTDdRDJqlb0urOS8AQu9DUos3ShjNgl93KH5UVO
spider-4 borrow-the-gap 2 AbXeZGKEWa7T73OxEABa/d02zyvkle0ay70
spider-4 borrow-the-gap 3 TRoo0kwhM5crZ4WBjn1Os7A4zeA+NFF70rbc+7lH29WfOw0
spider-4 borrow-the-gap 3 AiKbDc2Opl4bxEXWna6ANXluOeayk7oZFbfN96V/GAv7NHksWdLN
spider-2 tidy-before-dealing 3 RvT3qlwinLLy0t7b1Mz4Zhkym4ZdB+WMX4VxcxezXTTUNUWSfg
spider-2 borrow-the-gap 2 awuHyOcRAYPhUkbMr56p3aYmMQH52ivTPsVFRQ
spider-4 share-out-places 4 Tg5HTDNESF4TNp01ESjEeoJlaS75X/yxIByjclf5rvOl
spider-4 borrow-the-gap 3 ASVm8X8+Odt1yqm4b2x/1LlP4F1qaJNiwERhasG5dtWrZQ
spider-4 borrow-the-gap 2 yftbGynEHz71R5tiBv+i73SFZePj9QOvv3R9
spider-4 borrow-the-gap 3 ggKgKQLQf/DU/TjBzTgnhK7sQKK5xrWuRn0
spider-4 borrow-the-gap 3 BZsZ203nv+JEQ3pfNKfkFh0HDy+aPIvSxH0
spider-4 borrow-the-gap 2 A+J/c4i5UnmOZ10gzUVt1Kqw42bS53khM/iJSOcCHkmIoBNfjQ
spider-2 tidy-before-dealing 3 AiCYlxtHM1kcrEWi1YgicPZjgQjgJHI4ccMOJvw7EHCqQvf/tg
spider-4 borrow-the-gap 2 BRn5qN0uGjGgs7QYikYZQA72IPRtmSNsX6o4P44U7yGwM+UkDQ
spider-4 borrow-the-gap 3 AShG0UCpb96WVxC5eomuxgX0xdh7owtFah0j+MAbWFeb/Ht1dl0OFQ
spider-4 borrow-the-gap 3 A9Uh7Imda0uNY1jDso6/+tSLg2nP1gIRlPw3XP0
spider-2 tidy-before-dealing 3 AdfJhr32Z9E8sFWnw3XNYlOk3Yxk4RIUYnSy63jl+9kBYnUO
spider-2 borrow-the-gap 3 eD4FvU4Niw3MzwnGWoWd9zDSvrA8CKijgO/l
spider-4 borrow-the-gap 2 AeX29N7gzeSpqpEUqhlFkxYHS6ZnvmY3XHpky6c64zll
spider-4 borrow-the-gap 3 A06pjfcEI8lvdujQwTLfmgmY8y17zNqqJT5gxwWR9SrWaYKFAkgr7EyzrgL1
spider-4 borrow-the-gap 3 AbNCTXhZ/JuUR8jxChlDhpmHppB/NDFliK4u84w+5Q
spider-2 tidy-before-dealing 3 Bd4QTUpg4vyaB7Zh3R1m4AZVKOdMELH3sP5BMFbJmTwQQEJFxHOmtfAong
spider-2 share-out-places 2 CmaQQ1/nvwja94+KlSWS3UyraDnlXe6oTCrT9QlV
spider-4 share-out-places 2 CAt1F/F9bAod3KA80qjS9qIE8ddoC4PBBIj2PJ0l
spider-4 borrow-the-gap 3 AdQgGb2aulfuuZnQTBYx1BZCJIwKGlT90/2DFuH23yVh9Yjadc0
spider-4 share-out-places 2 3YqJxUXoMdlzKiZjU2Cp0WI+5OHgNtjy/Q
spider-2 borrow-the-gap 2 CV++fOL40ZkxZBZMnZxEssP4Q2AUtw6jBQ
spider-2 keep-the-gap 2 CFgwe5rxT0IL+9MYwn0vfwV0aUT1wHviCiCpKsGICupcJQ
spider-4 borrow-the-gap 2 ICoJiHlZlkq3IxtkaI2uBuOJd3/59FzVsYfXu5aEOmU
spider-4 borrow-the-gap 2 AjgNUPrY9lfaWYGZRhT+67UPEtbZLNlgVDEvnWB9+v737fkDI3VW/vPGMnU
spider-4 borrow-the-gap 2 DOjnkQ7M0X8U4e3AyLhg687A2fK3Q7RpXdURFqvgfuyl8+cN8w0
spider-4 borrow-the-gap 2 aqtKCSKTaDZJs3BWAFvcgiWISnfciLeABVOCzGU
spider-2 make-the-gap-pay 2 CbGcNW+owoPNnUcEVeIB0RjycoMQVhXBLQ
spider-4 borrow-the-gap 2 LA73eJMKBxHno2NHb4P/7QRvof/8kVgrCiAgw77nzan23Q0
spider-4 borrow-the-gap 2 ARHqAq9WBOcy5lD1Js7fmtlkODNiW0BluhCPXpyaLY6m3o+0rDBN
spider-4 borrow-the-gap 4 BwOGANuWCzDAPoWxUrWaIGnTTA0zD3FBanpXSeijb4eI9PsYPKTQOuaUzQ
spider-4 borrow-the-gap 2 AXonnSIxrMKq8X/X7r4Pj7G06tl/Fggn87yJcKHWaHX1MNsIUyeXiCQV
spider-2 borrow-the-gap 2 KQYM5DTbkJKOvqkEQvJ1Sb6sW3lXzk8Ofo+OHGRua6EmuGU
spider-4 borrow-the-gap 5 H/n9cDVUVQlmH0JGxBNLX59kYLFQE/I7XwnsCTba1Ptm7jHV
spider-4 share-out-places 2 ApThV0lWSy9ryAt/T11OaG49JYeLWeA7Y40zpSnix4IL2l/e/E0
spider-2 keep-to-suit 3 AQsUMYvRzFEPDhwTyaB7D17kQJR7UI6OErR75XAv70hT8weBllpOPx8vIUn2
spider-2 keep-to-suit 3 AhPyvTphDfxVi9+gMsOU1gYL3bL2hfiM43ox4K2YtjJrNGsD5NHbHrY
spider-2 keep-to-suit 3 UUbM5sU8hE8jKpNRumrqGkjDIcM4lXwQ7z1w17n/jyMBRPmqzz52
spider-4 borrow-the-gap 3 AkyKBc1K21sfyAs/jsx3BF2snuvRFd/iJL694bc7XpNwD+cR6I0
spider-4 share-out-places 3 A8wLXwJRiU4jHdKLrAZ3soQhKJg1ZDKVLMk9
spider-4 higher-card-first 2 TkbaPmgJvaK1zqmUWSwnQTXaRNXi3SH74Fn7ecilUTf3dvuhYWFCHmT1
spider-4 borrow-the-gap 2 JJ+0W6Bp37y/JhmoBEbPrgw3D+08IELGYDVlgFMgxeADzQ
spider-4 borrow-the-gap 2 AbWwK7Q5Zp//9/LDxotgPDLANvEi1kICIk+9/1vIzGhAfMeN
spider-4 borrow-the-gap 2 iGlO61cUMC2mN6wVOls5v+h8l7mpAXriPNWnx5Ul
spider-4 borrow-the-gap 4 BCJrYA7nHOKHQYhOPhkxfm7UepaN5zk/aqjTWYXYVCpn5Q
spider-4 borrow-the-gap 2 W63iWpi6itdTZcKPVY/t9TfLR6acZaI+hvjRQCU
spider-2 keep-to-suit 3 C5ZfRs9N7rOAFs8BDFWBzobNXJWVgh0npUz12ctJdaT0mpio5g
spider-4 borrow-the-gap 4 dD9xI7Rguni2/o/0CH4/g3qfzELXesbCspY7u05ZUwMlN9GX9ED1FO+EWPVz9Q
spider-2 keep-to-suit 3 BzLSlK7LlTGi/lTDIjvjLqXuapABcK/OvTdeOCUWlyKNFddwdv5hkCK2
spider-2 keep-to-suit 3 BDSEFnqY7VLk6lZhf1pBktYvVUYKMIsgyTi7YYzTFKk8UjcVnSRDF/Y
spider-4 borrow-the-gap 2 JviB2br4TjB5RrS3YJSsLPD2ghvD1KQzLN6IbiW7pQ
spider-2 keep-to-suit 3 ATBTlFh9WU9rpxAps6y22TuL2BaJbq8mLRPwapuwjNhu2hVLkw4
spider-2 keep-to-suit 3 EpPiPbNz6FX8F0tdEKxCQvm4g36xBc0guJNJ8Zc6sTSriWhOfpCpdg
spider-4 borrow-the-gap 3 AWAIitPPXhSRug+Ge6NPiP59pQ7qnsHRg2jT6cDARQ
spider-2 keep-to-suit 3 J2LpGSlXkTQwnuUZxSZfbWAuAECSoamyHjuxX9+bV6BpQAE38Uuwtg
spider-2 keep-to-suit 3 Rml/8fDvrc2sXXYnIoCJmmFg7nPLHK5lfto5hVObhtVeUl6ijg
spider-4 higher-card-first 3 raS/fKSHpInA3fXOK1K10C1dcqvCMsT7fuxI0dxFem6LBbTXmBgUTsQMX3TGNQ
spider-4 borrow-the-gap 5 CV5w7QW44/yAoTCo6OflC+taS7FDlA6UZ5N0NukcQw+Pfnum25Xa+ZwFf9yiNQ
spider-4 borrow-the-gap 2 A9Ps5oxO075ndxDQt8zSjyGgMS+RM/yQDD0
spider-2 keep-to-suit 3 A5GOuq20XPNo9DTEA7tzAXz2mULcQrHefYdiNbAlIGwGXB8okgjEtg
spider-4 borrow-the-gap 2 L5v9tKUNw+kNmjuFMVGSOUgD5+4GAQc/RtV5pQ
spider-4 borrow-the-gap 2 BdTlUoixF5B3syjpPON8RaXpyQRWrjlRmbpovQ
spider-4 share-out-places 2 TPdREdB08PIGfyS8NBKGCa9iHew4oJ7GumGF3x+ucsXhHL9CSIkEdgAmWxC1
spider-4 share-out-places 2 AscFhBsxYYlQ3mb19SUjE/EySp7aAqkzYVU9
spider-4 share-out-places 2 fldz5C5ZKjjaHV5rBKwN5eLdECDV/jYQI4atoYU+yrdVzAPzjcIyDQ
spider-2 keep-to-suit 3 rik0ZhUexb0NKpmzGEhQ4EXo3dMzl8EdymfUpjmRUMwhgznO
spider-2 keep-to-suit 3 CDxMO4de8W9CtMf36C7eej6B0QY1Tn+5lvByahYTrjMCUko12FaPc0P5PA4
spider-4 higher-card-first 3 XoDw2TUhGmMpWIgLudL4m1LXNlMjA5qFDJCac6w0LN5+CP2czC8nTYC0fj1itQ
spider-4 higher-card-first 3 nrAZNoqa+s/oQLpA2Hga0f0tl04F9y9hkwlfdsfSlqU
spider-4 borrow-the-gap 3 F+sbo55k74LP1vRTlMppgAw2LaEgkhloX4B9
spider-4 borrow-the-gap 2 HxaNllCdAstP9oBgOYnyVY8SQUOtbc38NChpKfvl
spider-4 borrow-the-gap 3 GnVvgRY+vJojUa8Fs9iwvg4sfCiAEdPrCLujDFhO+ytujQ
spider-4 keep-the-gap 2 CdQexVYEnOktAhg1N1AqlSei7mvEmjFocE0T5lPbdc75Yjm1iiumTQ
spider-2 keep-to-suit 3 AX6BfKapviUyJyRSnckRdvMM3A5/epPqQU1LCJdnz5ckgVeO
spider-4 borrow-the-gap 2 Q+lLE4crAVAH76srD5EnaM/k0Xc0ROgA5WZ50BZYJQ
spider-2 keep-to-suit 3 By+TbymKMOl9gQ/J6ITKnknbV1ZADRp8KCakoCPp8KYKrq+O5k4
spider-4 borrow-the-gap 2 AZ5Gwlfx3kq8eJtv4RnRQu9N8kQpZKGr4JrBXeesaEqKVieVxTsf2+71
spider-4 borrow-the-gap 2 CzKY5G2FntbhsTzfcQFTqKgTWh7y/B306aLoyeNJReU
spider-2 keep-to-suit 3 6h2OecvBMcgv3rtQRgDPF/IBOezNylnNFd1IjJK+oCq30kL3oz4
spider-4 share-out-places 3 FDdjVoq4mCYDWpz0/W2Pd1Qm465AfjPTEHvYBe+l
spider-2 keep-to-suit 3 OSfgDX7ALZ4ntNjXZqcijSia1BOjcBUZUK0V94JUiYBO
spider-4 borrow-the-gap 3 Aod3+mc02XBM68vGNxlWQoeyvtCbkyVQnp5UOtJ+7CU
spider-4 borrow-the-gap 3 AWSroUN1/aA6JQsbMHFCNHSRWigwE7wk/30
spider-2 keep-to-suit 3 AlvEP105uv6XUJiyPIaU0wvsmn4TboLAp5gj4ApayE+YetQajDerZp+O
spider-4 borrow-the-gap 2 W2QkeRtQlGVo6fkMumaektUFekPo9ytynWYmDrinjKU
spider-4 borrow-the-gap 3 C2YYioEAlx01MyaT4jb5+AUHrKlzepqIAT0
spider-4 borrow-the-gap 3 MYcbNC1H6JRr4Xab3pRP+CxA/xLkW00LfmgGwPBFNyFPKlvN
spider-2 keep-to-suit 3 Ai5+ptApuXTG9sW5qwy2k5h8uWZb4syflJaJdQg/Zoe6q5qoIb3rW3DOtg
spider-4 borrow-the-gap 3 AroGXMju9WOSOQizQ6myH95V9egPSzYOmnusZujXyHXtx8j3+1Syq6NPpVz/cBh1
spider-4 borrow-the-gap 3 D0bSX6S5jh/Ysd+j+korl8DzuHbidVK539L0/6PfcC9/E5il
"""

DAYS = """\
1564 392 1741
1816 1536 1507
1424 1683 1759
646 1393 1493
398 1809 1920
130 1268 1460
1822 314 1398
704 1228 1576
13 797 1521
11 1594 1427
1483 93 1575
587 1864 1654
790 1907 1522
1147 1179 1191
295 1679 1597
1808 1017 1552
1965 1678 1229
376 1616 1884
304 1591 1676
1103 1875 1415
1328 1919 1217
686 1560 1599
635 1472 1735
1847 1534 1330
305 1173 1585
1260 1918 1193
1862 1457 1518
1042 1813 1605
1210 1635 1207
443 1405 1502
1895 1065 1178
1689 1935 1223
209 1921 1294
1122 1077 1581
1025 1845 1202
466 1226 1171
232 1247 1176
316 170 1470
250 1367 1257
1158 1811 1280
1690 1818 1765
1909 1273 1412
1106 1887 1434
1159 1900 1450
1224 570 1763
371 1871 1417
1947 482 1669
355 1874 1677
1085 1254 1496
539 110 1688
218 1373 1762
1446 1461 1357
1553 1929 1614
710 1674 1937
521 1805 1653
1780 1371 1719
1374 179 1752
185 1567 1661
1501 1382 1495
1830 1353 1466
187 1301 1184
313 1659 1526
1866 272 1544
301 1860 1694
985 84 1233
1225 1906 1768
1603 1873 1255
325 1177 1376
1287 1304 1757
1107 1882 1615
1187 116 1886
1717 1806 1604
1234 1831 1312
1814 182 1710
1130 1383 1281
1885 1283 1240
535 72 1579
665 1962 1582
328 1890 1668
343 341 1711
545 1514 1593
1121 1264 1764
1848 656 1426
1861 1646 1163
1128 1180 1708
157 1408 1183
1658 1697 1948
674 1580 1164
644 1306 1404
472 1484 1734
994 1185 1491
1967 1571 1555
1878 1362 1249
1595 1834 1440
50 1778 1194
1326 56 1577
632 1930 1285
592 1922 1271
1583 137 1574
1863 1963 1166
332 1938 1361
266 1266 1392
1172 1824 1733
1013 1369 1755
493 1898 1671
1418 1323 1195
1883 1505 1634
1779 1944 1494
445 1737 1548
1432 753 1295
1867 1314 1625
1253 1513 1629
659 1841 1459
1051 1769 1742
544 1753 1610
296 53 1492
553 1379 1569
395 671 1664
265 1846 1395
235 1825 1498
1775 1082 1612
1108 680 1375
1157 1951 1263
706 1242 1435
85 605 1188
548 1570 1396
1950 1660 1456
436 569 1352
139 1476 1572
2 1630 1486
311 1478 1713
692 1928 1528
481 1338 1474
1657 1827 1686
1046 1443 1370
584 1532 1718
1889 1203 1212
1468 1931 1729
1810 140 1397
1858 1222 1167
233 1949 1231
1027 246 1458
1511 1966 1489
638 1199 1529
586 1703 1331
487 1709 1196
1343 1924 1377
782 1839 1165
55 1940 1308
1868 1850 1339
733 1613 1200
1055 1743 1214
1315 599 1354
1181 1914 1606
556 554 1598
259 1215 1622
1045 1510 1319
1642 789 1386
1537 420 1685
1515 1956 1663
17 1232 1216
742 1961 1381
1939 1639 1546
191 1275 1175
271 1568 1469
1252 173 1541
1084 1632 1320
1836 1168 1333
499 1748 1428
1403 1857 1540
292 1865 1724
1291 1815 1543
1859 1835 1602
1155 1218 1455
1250 1245 1648
1773 26 1820
775 1509 1341
625 516 1462
1429 134 1248
508 1364 1261
1061 1485 1879
1385 1911 1588
1276 1849 1358
1656 1905 1161
551 132 1902
1721 1954 1473
1558 230 1550
568 375 1584
1943 162 1204
298 1309 1430
1208 698 1482
1770 263 1916
1297 762 1414
46 1957 1416
358 1186 1651
184 1893 1608
106 1259 1941
718 683 1347
31 573 1239
982 1621 1230
1512 414 1758
1238 1936 1675
745 696 1278
758 1925 1771
1372 1959 1620
1335 455 1406
206 1952 1749
215 1913 1290
998 500 1169
1736 1819 1556
1964 1007 1425
344 1559 1667
1523 741 1519
1104 278 1681
1760 89 1538
496 1888 1289
484 1451 1197
589 1402 1444
1307 354 1313
1837 1854 1288
1955 1220 1286
776 518 1628
323 1421 1525
1833 1034 1423
709 8 1411
787 647 1696
784 1091 1244
377 1490 1527
1028 1828 1221
1589 1945 1174
1445 1876 1670
655 689 1190
217 1533 1549
277 1587 1672
1566 99 1454
1129 1447 1442
563 15 1776
118 1299 1766
502 1751 1431
523 1316 1503
302 1647 1732
452 1761 1504
16 1360 1645
104 113 1334
1586 29 1300
1633 69 1722
1596 81 1592
793 1745 1433
1102 1807 1774
7 1740 1731
1853 1265 1699
1636 249 1391
1072 1903 1609
1093 1256 1728
616 1413 1342
1237 1712 1870
83 1390 1384
794 1302 1701
773 1437 1590
676 717 1329
526 1387 1349
610 1915 1269
1311 1942 1626
22 1923 1643
73 1407 1627
769 1932 1410
1345 1933 1284
461 1666 1600
1852 1638 1292
1673 1487 1366
1004 1817 1279
1079 1551 1739
1623 347 1744
79 1336 1219
1750 60 1479
1573 1897 1624
1960 1687 1182
43 1714 1563
754 590 1692
74 1855 1321
268 1235 1772
1726 20 1617
1052 578 1324
1908 308 1270
415 1327 1277
1927 1465 1517
1012 1436 1488
1720 1842 1665
1869 642 1727
149 1344 1467
220 1162 1700
1618 1829 1189
1389 1894 1325
437 126 1206
1078 1272 1649
1067 1267 1723
1156 1547 1346
1243 494 1205
440 1892 1227
1832 1480 1293
620 1958 1508
766 1684 1554
1441 531 1698
511 1682 1348
1211 1826 1516
1738 153 1452
1105 1611 1565
1891 1730 1464
1680 1298 1356
1030 1767 1693
25 1497 1542
1904 1557 1419
1006 335 1251
4 1823 1650
607 1562 1695
697 1843 1192
154 213 1322
1607 653 1756
1746 479 1561
1081 1305 1282
628 1877 1438
82 1641 1394
5 1409 1296
364 1365 1644
1094 668 1236
1705 1475 1262
473 1535 1640
613 651 1246
1934 1946 1318
310 96 1198
988 78 1655
1725 1881 1337
383 1359 1368
40 1926 1747
1619 287 1448
1241 1804 1477
1545 1838 1399
1812 1706 1524
749 1363 1539
44 1471 1340
983 1213 1303
1968 1499 1716
430 1209 1530
457 1439 1578
1953 1899 1601
1631 1901 1317
439 1453 1704
385 1912 1463
715 1880 1332
1896 1422 1506
1481 1856 1702
143 1420 1531
337 1754 1170
1201 1388 1910
122 1310 1380
602 1917 1258
1036 333 1449
721 1400 1350
1060 1821 1520
34 1872 1500
1160 251 1652
1851 1002 1401
166 1707 1715
146 1840 1662
23 1355 1844
1274 558 1378
"""
