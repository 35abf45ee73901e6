# Public files that corpora.yaml may name. Each is downloaded once and checked by its hash, if known.
# With MTPROOF_MIRROR set to a folder, it is taken from that folder under the same name.
mlqe-pe-v1/en-zh-dev.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/0c0773a203aa81235377e46177a7e5fab45b63d3/data/post-editing/dev/en-zh-dev.tar.gz
  sha256: "e85e91c3ac2b4fda142a48c84004de2521b2350825e6711f6782c5bf3d8198b7"
  terms: CC0-1.0
mlqe-pe-v1/en-zh-test.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/0c0773a203aa81235377e46177a7e5fab45b63d3/data/post-editing/test/en-zh-test.tar.gz
  sha256: "dc0979d92f4409223031afae47cbe7fb71c49adfb3baf365743519f90fe97795"
  terms: CC0-1.0
mlqe-pe-v1/en-zh-train.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/0c0773a203aa81235377e46177a7e5fab45b63d3/data/post-editing/train/en-zh-train.tar.gz
  sha256: "ab31d741142d1a07b41f7705fa96c6c87bc84f19b1e6b8dfc94431fa41251b6f"
  terms: CC0-1.0
mlqe-pe-v2/direct-assessments/en-zh-dev.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/direct-assessments/dev/en-zh-dev.tar.gz
  sha256: "479cab3c3d93a149120f9c3a32a6e5fec987c9312df89d1d69f7a51950cbfd66"
  terms: CC0-1.0
mlqe-pe-v2/en-de-dev.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/dev/en-de-dev.tar.gz
  sha256: "7ca5e97c00e9733ba97aa70ca03c1ac9840ececcc4a09900262027912d432c4c"
  terms: CC0-1.0
mlqe-pe-v2/en-de-test.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/test/en-de-test.tar.gz
  sha256: "78d136444c9e50c189c35dc898c4b9580ccd057121bc3349cb3df5f56a943457"
  terms: CC0-1.0
mlqe-pe-v2/en-de-train.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/train/en-de-train.tar.gz
  sha256: "219cdfd4e1d89d47e6136651af5136e3942ee93b4c9c44354b232baa18c75731"
  terms: CC0-1.0
mlqe-pe-v2/en-zh-dev.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/dev/en-zh-dev.tar.gz
  sha256: "85b266c54c5770487f9213293bf871f1d6cfba31df9994fede78252af267b775"
  terms: CC0-1.0
mlqe-pe-v2/en-zh-test.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/test/en-zh-test.tar.gz
  sha256: "31dad3bdaa3fd051e310202c188386d4dae53d78244fe750f3a48f3ab513d296"
  terms: CC0-1.0
mlqe-pe-v2/en-zh-train.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/train/en-zh-train.tar.gz
  sha256: "9aee7f258d9a7050a6f46851ff37c6cfe4efd074a57fd692af832f2d8c864d5c"
  terms: CC0-1.0
mlqe-pe-v2/et-en-dev.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/dev/et-en-dev.tar.gz
  sha256: "6496d8ec47a4691d22fcc9d925f99459a7637bb20d88a3a948bf071cd574c786"
  terms: CC0-1.0
mlqe-pe-v2/et-en-test.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/test/et-en-test.tar.gz
  sha256: "e3e3f0da0e690b5a33d5c24fb60d7ddc7cc3eddf70a3d4f833db44d6875a45c0"
  terms: CC0-1.0
mlqe-pe-v2/et-en-train.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/train/et-en-train.tar.gz
  sha256: "8f9e753795bbe017ca080d8684c13c9d711a6b287c28943b707d52912a2abc13"
  terms: CC0-1.0
mlqe-pe-v2/ne-en-dev.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/dev/ne-en-dev.tar.gz
  sha256: "61f98d3ceb89ff63c763ec50a7c3fa4cece0abf5d3b849f0fb765fdce0ec9a6e"
  terms: CC0-1.0
mlqe-pe-v2/ne-en-test.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/test/ne-en-test.tar.gz
  sha256: "8f08178585e513cee184b22f533e9ccd0031387729e47285c391755b3da8aebe"
  terms: CC0-1.0
mlqe-pe-v2/ne-en-train.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/train/ne-en-train.tar.gz
  sha256: "3b368d3b2ef441ff562fcb10f738dc86f0ff39281fbec5a1f85f4483f5a6d6c4"
  terms: CC0-1.0
mlqe-pe-v2/ro-en-dev.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/dev/ro-en-dev.tar.gz
  sha256: "98efed3b997d7e0392a2993cd2b521216eed922a987ae18caa6dc646c035f681"
  terms: CC0-1.0
mlqe-pe-v2/ro-en-test.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/test/ro-en-test.tar.gz
  sha256: "01ec2fe1c832c49f8bb7fb6e2710afc6353913f35d129b43d73eabf517078126"
  terms: CC0-1.0
mlqe-pe-v2/ro-en-train.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/train/ro-en-train.tar.gz
  sha256: "6ee883ef9544eb19522a480301c16ad16ffe3dd6d2fcb5c618ce8830ac0121dc"
  terms: CC0-1.0
mlqe-pe-v2/ru-en-dev.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/dev/ru-en-dev.tar.gz
  sha256: "b7e8cf099c5be0fa10d92d6ff544c4954265a03fad97bcec5e7415b919ffab18"
  terms: CC0-1.0
mlqe-pe-v2/ru-en-test.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/test/ru-en-test.tar.gz
  sha256: "72f40616a51d21926c4e968420bcd28281486c9eb2df41498a5a5de3e3321789"
  terms: CC0-1.0
mlqe-pe-v2/ru-en-train.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/train/ru-en-train.tar.gz
  sha256: "d846596ecd75d642b31935c1369534372896297f8b55a5d9554dc5ac76fb8cd0"
  terms: CC0-1.0
mlqe-pe-v2/si-en-dev.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/dev/si-en-dev.tar.gz
  sha256: "7f9dc18da2b95c2b1a4e0f3d9aa223d5e4bf7d026ea64e8da70f7b8a786ba1c1"
  terms: CC0-1.0
mlqe-pe-v2/si-en-test.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/test/si-en-test.tar.gz
  sha256: "d8c412515be99b2f8ad3f39db6586b655485e055b47e15f816a9d19251f72b7c"
  terms: CC0-1.0
mlqe-pe-v2/si-en-train.tar.gz:
  url: https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/data/post-editing/train/si-en-train.tar.gz
  sha256: "20ea3123b76f2d5ad6ded3bdd44166df1a9a65aba878ee6c3e860116a0159129"
  terms: CC0-1.0
parallel/UNv1.0.testset.en:
  url: https://raw.githubusercontent.com/CiCistar/nmt-rule-constraint/0816566adff1779ffbdb32b34c0f88f287c45b85/data/UNv1.0.testsets/UNv1.0.testset.en
  sha256: "3796ac2dafdc9351281f494cc3e942dba91b8cc2ff3900a2012b6f1ddead00fa"
  terms: public domain, credit the United Nations
parallel/UNv1.0.testset.zh:
  url: https://raw.githubusercontent.com/CiCistar/nmt-rule-constraint/0816566adff1779ffbdb32b34c0f88f287c45b85/data/UNv1.0.testsets/UNv1.0.testset.zh
  sha256: "4a33524ed41bf36f921f52a74626e4f7898d658dde8602574eb54fe3c3998de6"
  terms: public domain, credit the United Nations
parallel/coursera.en-zh.zip:
  url: https://raw.githubusercontent.com/shyyhs/CourseraParallelCorpusMining/8217d39fad27aece860c1741910af27c34337c8a/data/Coursera_En-Zh.zip
  sha256: "321e90c3a01616357d7c46f5b3ea1b16d219eea2592fc7f75f76ee18bdeca34b"
  terms: research use
parallel/flores200.eng_Latn:
  url: https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/datasets/facebook/flores/flores200_dataset/devtest/eng_Latn.devtest
  sha256: "612e9fbe87997617c0fa8fa8929654a4f49b728d96738112c2b86ef6a1d78d88"
  terms: CC-BY-SA-4.0
parallel/flores200.zho_Hans:
  url: https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/datasets/facebook/flores/flores200_dataset/devtest/zho_Hans.devtest
  sha256: "b30158b1b76f7cee08530d8127a9769f4512597c7eefe97ae1ccf630d5b6e7fd"
  terms: CC-BY-SA-4.0
parallel/news-commentary-10k.jsonl:
  url: https://raw.githubusercontent.com/Tue2day/Neural-Machine-Translation/7511f90642f3f4a29814eb4600dffabcebb509d7/data/train_10k.jsonl
  sha256: "32492dce77e5866d610dccea18be399eaa300587f1a11ee7b58f6733bad9027a"
  terms: research use
parallel/newsdev2017.en:
  url: https://raw.githubusercontent.com/CiCistar/nmt-rule-constraint/0816566adff1779ffbdb32b34c0f88f287c45b85/data/dev/newsdev2017-zhen-ref.en.sgm
  sha256: "87e1cad6b43227d659b5aefa87f444f77c443c16eddfbbd64f910afd86325973"
  terms: research use
parallel/newsdev2017.zh:
  url: https://raw.githubusercontent.com/CiCistar/nmt-rule-constraint/0816566adff1779ffbdb32b34c0f88f287c45b85/data/dev/newsdev2017-zhen-src.zh.sgm
  sha256: "d6ceaeacda739304ecd7024bf0b23fe939a715fee9d88177ad16fbafa156d590"
  terms: research use
parallel/newstest2020-eng-zho.eng:
  url: https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-zho/newstest2020.eng
  sha256: "1a21e5c163df57b7755e28d32211c1f74b7e4eeb1768340dc49a206574a6481f"
  terms: research use
parallel/newstest2020-eng-zho.zho:
  url: https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/eng-zho/newstest2020.zho
  sha256: "251d68b38abaa608e3fc6b933c93b1969bb19db22f7a16be25718be72c80d4ff"
  terms: research use
parallel/newstest2020-zho-eng.eng:
  url: https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/zho-eng/newstest2020.eng
  sha256: "622f9c4777743ac05bb8da8123134ec07d590486307e8b4affa22525cbb0ba17"
  terms: research use
parallel/newstest2020-zho-eng.zho:
  url: https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/testsets/zho-eng/newstest2020.zho
  sha256: "1685b0bf076ca8f012b0729ac9b74ec626d6e4941dbc598da9ea1797d5e56ec8"
  terms: research use
parallel/tatoeba.en-zh.tsv:
  url: https://raw.githubusercontent.com/DaoChaShao/py-st-dl-translater-2.0/620408eda1721f683e2413778ad19e4f94691053/data/cmn.txt
  sha256: "9da1af87e3e61650aa38595e60baef3a4e3a18ed239a7ef4a764c0a87c7ddeff"
  terms: CC-BY-2.0-FR
parallel/tico19.en-zh.tmx:
  url: https://raw.githubusercontent.com/tico-19/tico-19.github.io/d97615f9cffa28ec7de571e00fbd513e5a1c7fc7/data/TM/all.en-zh.tmx
  sha256: "9a93a72c987d882c7fd298aac47692743cc0df7496e41a521bf191d47889c303"
  terms: CC0-1.0
sgml/test-ref.en.sgm:
  url: https://raw.githubusercontent.com/moses-smt/mosesdecoder/34452895f350bf097b21ee514a529a1dc542243c/scripts/ems/example/data/test-ref.en.sgm
  sha256: "9da638698d779dd3328b896cb30f2024f28de623cc2283e52997c210a71ad0a8"
  terms: research use
sgml/test-src.fr.sgm:
  url: https://raw.githubusercontent.com/moses-smt/mosesdecoder/34452895f350bf097b21ee514a529a1dc542243c/scripts/ems/example/data/test-src.fr.sgm
  sha256: "9d3721ca176c61de10eb6b22fd12b0fc3c1d14db652015a21e7c7765410b808b"
  terms: research use
wmt-news/WMT17/references/newstest2017-zhen-ref.en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/references/newstest2017-zhen-ref.en
  sha256: "2718e89f8eb659875e1eefbb7910608b676937a9bdf4d6d7e25df8341c1e8452"
  terms: research use
wmt-news/WMT17/source/newstest2017-zhen-src.zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/source/newstest2017-zhen-src.zh
  sha256: "cdb2e71249ad0f39796d13e16723f6d2c4f71c6f3724806e1f46e7810f7355c0"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.CASICT-cons.5144.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.CASICT-cons.5144.zh-en
  sha256: "fef19acd8888e7aa11e3dbc3c2e819693456d092fc7f03c3251656d06bc3f67e"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.NMT-Model-Average-Multi-Cards.5099.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.NMT-Model-Average-Multi-Cards.5099.zh-en
  sha256: "d0a8532a44f6a1e13acf590cf4f522b87a40f927942381f4667e07b4b8454911"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.NRC.5172.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.NRC.5172.zh-en
  sha256: "6d84a2db4d2b80c43f0a791545cc455224a0375554a23579e0fb854658b370bd"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.Oregon-State-University-S.5173.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.Oregon-State-University-S.5173.zh-en
  sha256: "be62073a03c91f4f114e354244e06c0040464cb08bbce1edc385b14113b2ff91"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.PROMT-SMT.5125.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.PROMT-SMT.5125.zh-en
  sha256: "71a905ac2f39a29cad19c83499c1aefeb498429ae284edaf47538c063d8dec51"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.ROCMT.5167.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.ROCMT.5167.zh-en
  sha256: "ab29f6481b65ea2ebac6cbb6ee579b27aa7b503b233bacd83c74f51828a9a011"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.SogouKnowing-nmt.5171.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.SogouKnowing-nmt.5171.zh-en
  sha256: "4d1431fd284dafbbbe16fb2ec55966ec99cb81dea622ba7b596958ffb31eff1c"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.UU-HNMT.5162.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.UU-HNMT.5162.zh-en
  sha256: "dbdcd5d8b711981c6661d2a9d10dfc99f9edeaabd4a5148ddc328826a9e4defd"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.afrl-mitll-opennmt.5109.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.afrl-mitll-opennmt.5109.zh-en
  sha256: "3d8363215cdc717baf2bdef0fc02670a6169bb0836368aaa246d251579ea2c1d"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.jhu-nmt.5151.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.jhu-nmt.5151.zh-en
  sha256: "cffce1e1eeca60812f92a21e1ac897a21efee0df10c25d800583e181d12c3a75"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.online-A.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.online-A.0.zh-en
  sha256: "dba227f3bc03e0cfdd30165fe4f6ef471d6e676bc8909e70138870b0abb5d798"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.online-B.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.online-B.0.zh-en
  sha256: "b6035fba0c459ee0b2105a1b9e4602b51b65233830b05debddc312179e761486"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.online-F.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.online-F.0.zh-en
  sha256: "7031146d44399ff48653ae80ee5adb50e369b45ed75f97c408aabbf5a54c29d0"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.online-G.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.online-G.0.zh-en
  sha256: "f78e114a61aaeb4d08f70f24c8b963f5ff1696f82f660ef2066ef7a281b5bf81"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.uedin-nmt.5112.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.uedin-nmt.5112.zh-en
  sha256: "a434013791c60c6b147cff9e2e81a9f41b0363d09a9e2741d9acbac1812fb8d1"
  terms: research use
wmt-news/WMT17/system-outputs/zh-en/newstest2017.xmunmt.5160.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT17/system-outputs/zh-en/newstest2017.xmunmt.5160.zh-en
  sha256: "3924dca803727a3bb2d60414692118de39c497f6de01920f5ba7bce16c7a4977"
  terms: research use
wmt-news/WMT18/references/newstest2018-enzh-ref.zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/references/newstest2018-enzh-ref.zh
  sha256: "e0eec6040f78169cc9ec9d4a2fa88fbb295be987a0bcb2370bf3f3068c80d5fd"
  terms: research use
wmt-news/WMT18/references/newstest2018-zhen-ref.en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/references/newstest2018-zhen-ref.en
  sha256: "70fbc6b34f64aff7ece36343d05596d52733ac64339d4b04a6ce24382520b275"
  terms: research use
wmt-news/WMT18/source/newstest2018-enzh-src.en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/source/newstest2018-enzh-src.en
  sha256: "70fbc6b34f64aff7ece36343d05596d52733ac64339d4b04a6ce24382520b275"
  terms: research use
wmt-news/WMT18/source/newstest2018-zhen-src.zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/source/newstest2018-zhen-src.zh
  sha256: "e0eec6040f78169cc9ec9d4a2fa88fbb295be987a0bcb2370bf3f3068c80d5fd"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.Alibaba-General-System.5743.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.Alibaba-General-System.5743.en-zh
  sha256: "edac825e8437fc50eae98625f93ebe273475c20236ad4d26b1f4613bfb22a8b3"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.Alibaba-General-System.5749.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.Alibaba-General-System.5749.en-zh
  sha256: "807d404cff9e693b484900559f0239a6c546812fe17ed3e3d43bf3e2c903aabf"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.Alibaba-ensemble-system-with-reranking.5738.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.Alibaba-ensemble-system-with-reranking.5738.en-zh
  sha256: "2547e0fc5c5cdca9ca271150645d5bb6a6b13bff1fee034cd3e52fbfcc5bfd41"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.GTCOM-Primary.5762.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.GTCOM-Primary.5762.en-zh
  sha256: "d1dddc383b9f982af916e37e83cf58a85d6a994706f078c982eb6aadca777fb3"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.NICT.5538.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.NICT.5538.en-zh
  sha256: "bfb0af1e24ad4f03cb58bd19810cc4342bb368e096003d789052a87e61c063f8"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.Tencent-ensemble-system.5760.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.Tencent-ensemble-system.5760.en-zh
  sha256: "e6dda38a7e574bfd690fb512bdfd1d6f5791f1ece85ed46da182063360b7b53d"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.UMD.5680.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.UMD.5680.en-zh
  sha256: "29756feb557fc6d4751ef1577970764e3270ccbaa6a7c4726a9fe8d5a27cc090"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.Unisound.5669.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.Unisound.5669.en-zh
  sha256: "3a8107ccf34dc5e2cd3df60673a53a8d894186b3ec53846993fb9b9d0f67adbb"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.online-A.0.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.online-A.0.en-zh
  sha256: "c98ec7dcbd5a9cc21ade5e31c74ef2283ee9b981858017652bafed35b6293018"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.online-B.0.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.online-B.0.en-zh
  sha256: "7e6cea891c171b45f16ca839949d5c290e6d3f48f51fdcf2d51cef95c441300e"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.online-F.0.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.online-F.0.en-zh
  sha256: "83093dd8882c257a5330f5b9b5b1984cd4f039f3732c70990a0def510ea2df65"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.online-G.0.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.online-G.0.en-zh
  sha256: "d3f666feee1ae9a554f19ab4e170e453a86a1183a330908e1a8e9740d0727da9"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.online-Y.0.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.online-Y.0.en-zh
  sha256: "179d83ba007936a48bb69889382f117b2a263538d5fb6544271736f365da591e"
  terms: research use
wmt-news/WMT18/system-outputs/en-zh/newstest2018.uedin.5735.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/en-zh/newstest2018.uedin.5735.en-zh
  sha256: "7b3bc326422e7c1a5675740ed0cfe5e5d2e7fccffbb28a3330cccfc486a139d4"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.Li-Muze.5736.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.Li-Muze.5736.zh-en
  sha256: "57ab12d179873b1f9b485e1803224131c89f6429c7f611fe96dd01c624f37800"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.NICT.5539.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.NICT.5539.zh-en
  sha256: "33cbd8b616e8797df931a73e887737076cee78115cecfe336e688f0277b06305"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.NiuTrans.5740.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.NiuTrans.5740.zh-en
  sha256: "5e1ec084bdb410e3b237270e699d17c9c44b802b7fd83c239ccc5d530834ce77"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.Tencent-ensemble-system.5742.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.Tencent-ensemble-system.5742.zh-en
  sha256: "6f43628dbcedf36016425aa4408bb46bb16a880f5dc460b91b72aa6959a9fdad"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.UCAM.5586.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.UCAM.5586.zh-en
  sha256: "0bf8ec8cf3fc143177fc8de421032126f975b99ef3771c87d2bcbd7965097e67"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.UMD.5681.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.UMD.5681.zh-en
  sha256: "cc6837628b66298b08417faf90bdf78de734e97c1a283b3cfc6384d25ea14cc4"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.Unisound.5668.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.Unisound.5668.zh-en
  sha256: "1c8e3d76de19ada8f758d52a64ec8eabc1b007ad40d752979ce965b1e1364fdc"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.Unisound.5712.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.Unisound.5712.zh-en
  sha256: "1ed1af5dd6e01026c9dc46186605a8fcb7fbad4e86568792bba557c12c0fab91"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.online-A.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.online-A.0.zh-en
  sha256: "773b15838be04bedc37dc721f16e9bd8d84e5c1d9251d4730cd783bbfbc7b46e"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.online-B.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.online-B.0.zh-en
  sha256: "4a11211fe9d8474a432be92dc80e2c2f4e9c4eac61af41475efbbcefffe02999"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.online-F.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.online-F.0.zh-en
  sha256: "b44b22e9961fbcc8b97e320f76d6403d2a064f6a60b8cf0b971aac99eba736c4"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.online-G.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.online-G.0.zh-en
  sha256: "571b1ac6f5959357adf5ac225a5872b32c6e62e6457e3fe6c9bab069611ef90a"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.online-Y.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.online-Y.0.zh-en
  sha256: "9c8b24902a53b7c73ec5f010198bea42dcf1f8fdf505858a4691d7ea36cd1811"
  terms: research use
wmt-news/WMT18/system-outputs/zh-en/newstest2018.uedin.5652.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT18/system-outputs/zh-en/newstest2018.uedin.5652.zh-en
  sha256: "532f0eda23b7e267fd8439df0d10be99399fd76e297f8d85440d49fd53c48dbd"
  terms: research use
wmt-news/WMT19/references/newstest2019-enzh-ref.zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/references/newstest2019-enzh-ref.zh
  sha256: "2d959e3c6ab3cfab2b8974ad739da45366fae157f24299d3b901c6869960c65b"
  terms: research use
wmt-news/WMT19/references/newstest2019-zhen-ref.en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/references/newstest2019-zhen-ref.en
  sha256: "8c8ffef4353bf24a685208e8f3d2aa1597ea3b66e6e614d84c850a87303d3900"
  terms: research use
wmt-news/WMT19/source/newstest2019-enzh-src.en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/source/newstest2019-enzh-src.en
  sha256: "3a62f94f5c42a395d4452ec890ca45afc75866b5b4b1d493429433cfe8469fe9"
  terms: research use
wmt-news/WMT19/source/newstest2019-zhen-src.zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/source/newstest2019-zhen-src.zh
  sha256: "394db8239f1bd88d979293c8ce36573a2aaf6b21d5aa25771020f2c865590ffe"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.BTRANS.6821.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.BTRANS.6821.en-zh
  sha256: "5f70c499e854086f96fb6baf3497e31b5624181530d1ead0220af31a68e02af8"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.Baidu-system.6932.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.Baidu-system.6932.en-zh
  sha256: "e3a9c73da7104de8929cf190c6e38f674f6c9bb2b67a5ec12dfb0810c70a4d08"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.KSAI-system.6982.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.KSAI-system.6982.en-zh
  sha256: "7d14570e6155093c8c198d7c589f4997342a4a7a21c5aaa23e37ab4a49f031eb"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.NEU.6830.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.NEU.6830.en-zh
  sha256: "5d64dc194e1035ea517c2b93593d581088a44debf7a68aee9531cd66f449920e"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.NICT.6817.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.NICT.6817.en-zh
  sha256: "bab3285e97650759782e8c645d8a6e8c4cae12912c9a4fc5e17d48785aff5d1a"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.UEDIN.6158.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.UEDIN.6158.en-zh
  sha256: "9e9cfaa36c660bbebf4192dc2e50a2e8b53e7b910c344d7f7cf6c7c655b22ad3"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.online-A.0.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.online-A.0.en-zh
  sha256: "dd0da2166f663c0eb13ac6b910d88965c09f88bc5d9658f6b444827fac6fe688"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.online-B.0.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.online-B.0.en-zh
  sha256: "6cc18b8f2bec5e2714f5285c968a68cadb0395e78a432a047ce02cfbd2717653"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.online-G.0.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.online-G.0.en-zh
  sha256: "9a57dc2c0523b81df1343964b6ad2e8c67ff973026af2904c5ab6b1511208864"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.online-X.0.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.online-X.0.en-zh
  sha256: "21bd229b097e5de2204389af8ae38289280de718d5831da04d72950e1381d6cc"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.online-Y.0.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.online-Y.0.en-zh
  sha256: "ad62f711bfaa0869bb3a9dee46732abc6de319aff5500ef02a0470ff36119e1c"
  terms: research use
wmt-news/WMT19/system-outputs/en-zh/newstest2019.xzl-nmt.6847.en-zh:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/en-zh/newstest2019.xzl-nmt.6847.en-zh
  sha256: "7e1a5eb1586bb5d1661d034a10817272685c6bb230eeab73df0eef13bd6c42a4"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.Apprentice-c.6706.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.Apprentice-c.6706.zh-en
  sha256: "99fbd76aea101469e38214c2e700715a6bb66f1de8223d49b06d479bbc8c9555"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.BTRANS-ensemble.6992.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.BTRANS-ensemble.6992.zh-en
  sha256: "d26d11010d3b8434614f7f721211ce6608186c8c2996a62931501007682ed6eb"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.BTRANS.6825.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.BTRANS.6825.zh-en
  sha256: "628ed3a17d7eac35d95dc66a8131d7f5636c5a365fd832d83d3bae8532aec302"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.Baidu-system.6940.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.Baidu-system.6940.zh-en
  sha256: "a2c50dd3a91c315d54598101fad801cbb1a4ede7b6d22d44b2038e3f10da1167"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.KSAI-system.6927.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.KSAI-system.6927.zh-en
  sha256: "9df9f63b270b9564f4106fd01eceb2cf20aca58d2ea53a9455f6fe666824bbba"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.MSRA.MASS.6942.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.MSRA.MASS.6942.zh-en
  sha256: "b5f2063380090d2ff498ecf4a7decf7f2e222de15e88fd5bc10311402b958801"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.MSRA.MASS.6996.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.MSRA.MASS.6996.zh-en
  sha256: "e4bed9c90c45c4dfe27f0ca8098dbc4e8cd130103d5401aed0d8f8f2260abdf0"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.NEU.6832.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.NEU.6832.zh-en
  sha256: "e5d972eb8ed6326c2ba8b23805154977beaf9873d7e6ff2ee01d51ef73486cac"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.NICT.6814.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.NICT.6814.zh-en
  sha256: "2b02caed7ac10fb3ebe41c4dadd36aa4cb767ebee92120562841dd8458f01aad"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.UEDIN.6530.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.UEDIN.6530.zh-en
  sha256: "5e6ab3e2d4ee3ea3eac6895a140100ab68c8a3d229b06730c885b5de47ab5555"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.online-A.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.online-A.0.zh-en
  sha256: "2b11d6b9c36df51f4b996030d8ab8af7913429bf54cb6b94a9d8285b45f1c154"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.online-B.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.online-B.0.zh-en
  sha256: "6d752ccb14511a7adad679cb2fa34965a5be42b41831024e3bbd30657f7b9434"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.online-G.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.online-G.0.zh-en
  sha256: "d1ee288abba9d662f7b2f26411001d2fa6695432af1c3f2b15a785aa37d5d8ac"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.online-X.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.online-X.0.zh-en
  sha256: "3ca1fda5c8e35b086a94272a34a58dbdc94d3302289daa20f5e5ae8bfa980baa"
  terms: research use
wmt-news/WMT19/system-outputs/zh-en/newstest2019.online-Y.0.zh-en:
  url: https://raw.githubusercontent.com/AIPHES/ACL20-Reference-Free-MT-Evaluation/2026e18c8874e5659ea6c03f82ec3e600d0feac1/WMT19/system-outputs/zh-en/newstest2019.online-Y.0.zh-en
  sha256: "eea646b41ba640fe3d0d07ffa5b94a965549aaecfeea4beeecc6b6bad581ba19"
  terms: research use
wmt19-qe/submissions-qe2019.tar.gz:
  url: https://raw.githubusercontent.com/deep-spin/deep-spin.github.io/8aee11328ed68b83168e5c3a6e10a80838d47a38/docs/data/wmt2019_qe/submissions-qe2019.tar.gz
  sha256: "3839d0693a6efd306fd38c16625b0397c207eeb5fe817561f63494e2e9247063"
  terms: research use
wmt19-qe/task1_en-de_test.tar.gz:
  url: https://raw.githubusercontent.com/deep-spin/deep-spin.github.io/8aee11328ed68b83168e5c3a6e10a80838d47a38/docs/data/wmt2019_qe/task1_en-de_test.tar.gz
  sha256: "e21c185ddb77030f8ad6296440b073a531fa76e1a83b9344d8feaf24ae1f550b"
  terms: research use
wmt19-qe/task1_en-de_traindev.tar.gz:
  url: https://raw.githubusercontent.com/deep-spin/deep-spin.github.io/8aee11328ed68b83168e5c3a6e10a80838d47a38/docs/data/wmt2019_qe/task1_en-de_traindev.tar.gz
  sha256: "43965d6413be1d2806125fbb377236513594449e12554e434d6875da14fd9833"
  terms: research use
cwmt/casia2015.zip:
  url: https://huggingface.co/datasets/wmt/wmt18/resolve/main/cwmt-wmt/casia2015.zip
  sha256: null
  terms: CWMT's own; research use
cwmt/casict2011.zip:
  url: https://huggingface.co/datasets/wmt/wmt18/resolve/main/cwmt-wmt/casict2011.zip
  sha256: null
  terms: CWMT's own; research use
cwmt/casict2015.zip:
  url: https://huggingface.co/datasets/wmt/wmt18/resolve/main/cwmt-wmt/casict2015.zip
  sha256: null
  terms: CWMT's own; research use
cwmt/datum2015.zip:
  url: https://huggingface.co/datasets/wmt/wmt18/resolve/main/cwmt-wmt/datum2015.zip
  sha256: null
  terms: CWMT's own; research use
cwmt/datum2017.zip:
  url: https://huggingface.co/datasets/wmt/wmt18/resolve/main/cwmt-wmt/datum2017.zip
  sha256: null
  terms: CWMT's own; research use
cwmt/neu2017.zip:
  url: https://huggingface.co/datasets/wmt/wmt18/resolve/main/cwmt-wmt/neu2017.zip
  sha256: null
  terms: CWMT's own; research use
fasttext/cc.en.300.vec.gz:
  url: https://dl.fbaipublicfiles.com/fasttext/vectors-crawl/cc.en.300.vec.gz
  sha256: null
  terms: CC-BY-SA-3.0
fasttext/cc.de.300.vec.gz:
  url: https://dl.fbaipublicfiles.com/fasttext/vectors-crawl/cc.de.300.vec.gz
  sha256: null
  terms: CC-BY-SA-3.0

# Judged and right translations, which train and measure `ready`
bio-mqm/de2en/HuaweiTSC_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/de2en/HuaweiTSC_run1.json
  sha256: "fb9ab3e018a8dd7fe825c5b252e47ee1d8bc1bcf894a27b39ad2982ff738c6f6"
  terms: Apache-2.0
bio-mqm/de2en/Huawei_AGI_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/de2en/Huawei_AGI_run1.json
  sha256: "46ba9c943367f21797c23519fb66d5914b1372a1766c9e7380d0e73689b648d2"
  terms: Apache-2.0
bio-mqm/de2en/TMT_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/de2en/TMT_run1.json
  sha256: "1396db4cbf566a25cf58ea131adf6263a01e671fc7b95d0e615e99e762fd0670"
  terms: Apache-2.0
bio-mqm/de2en/mtcarousel.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/de2en/mtcarousel.json
  sha256: "819ce60170d9814b305ae6bb175e5803d19302fff9b2681338432a5b81d0cbde"
  terms: Apache-2.0
bio-mqm/de2en/nrpu-fjwu_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/de2en/nrpu-fjwu_run1.json
  sha256: "334d01ff3e64f57e6a1c518df2fe26463bdceda1b3eb6967aec213ea66399a1c"
  terms: Apache-2.0
bio-mqm/en2de/HuaweiTSC_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2de/HuaweiTSC_run1.json
  sha256: "514596856f6e7a71aaad4c986c67274942848a5e9cdd2464c363b851485af792"
  terms: Apache-2.0
bio-mqm/en2de/Huawei_AGI_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2de/Huawei_AGI_run1.json
  sha256: "793136ccac7f5aba729f44df912a2bf239cd9c7f875b0799060ed5a1fbbbc4f7"
  terms: Apache-2.0
bio-mqm/en2de/TMT_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2de/TMT_run1.json
  sha256: "7966384112aed8408cbe0799dfd7d6cf6ab98aadc915a23ac26dbc687d3915bd"
  terms: Apache-2.0
bio-mqm/en2de/mtcarousel.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2de/mtcarousel.json
  sha256: "4731056a51a2446f4d599f087c07f96eac1de78fb900687e18946cf7015f96c1"
  terms: Apache-2.0
bio-mqm/en2es/TMT_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2es/TMT_run1.json
  sha256: "3e081966f712a76b26906acb03ce414a76b2c327fb73822267ea49864c5b9103"
  terms: Apache-2.0
bio-mqm/en2es/Transperfect_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2es/Transperfect_run1.json
  sha256: "ee13720b3760f8f9bfb7744405ef3559dab739e73c90842e20883a7161e91ce5"
  terms: Apache-2.0
bio-mqm/en2es/mtcarousel.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2es/mtcarousel.json
  sha256: "4bd7e323ff93b88a858fd76e8168c8babb8717314236cc4c43867ac8afd315e3"
  terms: Apache-2.0
bio-mqm/en2es/talp_upc_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2es/talp_upc_run1.json
  sha256: "3c6be50a26028a0e36bd3a89a5255c64f4265df161f3af9314f39120e5f72892"
  terms: Apache-2.0
bio-mqm/en2fr/Huawei_AGI_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2fr/Huawei_AGI_run1.json
  sha256: "be0c7fa9200f99d56bf58ed18ba6902af463efa3aef47ee5f150955aaec49aaa"
  terms: Apache-2.0
bio-mqm/en2fr/LISN_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2fr/LISN_run1.json
  sha256: "64cbf2cc8be41c777b2500cdb61b56b9ade9d82ca3b61812722482c5b324b196"
  terms: Apache-2.0
bio-mqm/en2fr/TMT_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2fr/TMT_run1.json
  sha256: "1f0b5d77acef742c1f1706decd7ef82261674a4566cac2c1cbace238721c917a"
  terms: Apache-2.0
bio-mqm/en2fr/mtcarousel.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2fr/mtcarousel.json
  sha256: "1a1aa144993429d6cb6ad701c854245af764b9f0a2953aee6756ee209ab210e3"
  terms: Apache-2.0
bio-mqm/en2it/mtcarousel.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2it/mtcarousel.json
  sha256: "a225ffe4e8e01fad29879899af791b43a58b75722d0b3ad129d6a675c3e7bc40"
  terms: Apache-2.0
bio-mqm/en2pt/mtcarousel.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2pt/mtcarousel.json
  sha256: "a3e4fdaced3687f5aeea6f200dc021c3bb4f5c4bf8de24af63e435bf4bc09778"
  terms: Apache-2.0
bio-mqm/en2ru/NeMo_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2ru/NeMo_run1.json
  sha256: "be50d5274e43345283368472b124042a0693ab8e937746abe6985ae4e2c8f7ca"
  terms: Apache-2.0
bio-mqm/en2ru/TMT_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2ru/TMT_run1.json
  sha256: "ec0d9f979cf6f6ad4d7f50285dd55b9424389c819c017077c22f8bc555cfa383"
  terms: Apache-2.0
bio-mqm/en2ru/Transperfect_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2ru/Transperfect_run1.json
  sha256: "7063228b98a6a503d9fd7c5ee8dcce2debe8c32fa19a62f85efdab215bcf3c29"
  terms: Apache-2.0
bio-mqm/en2ru/mtcarousel.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2ru/mtcarousel.json
  sha256: "b2486c66cafa374956533c1a2cb93c2ec44765d270ef11fe8ec9c069240243a0"
  terms: Apache-2.0
bio-mqm/en2zh/ECNU_PAHT_run3.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2zh/ECNU_PAHT_run3.json
  sha256: "83f8cd48fb429a6346ad0cfcb0f2cd790b4252a7e0011aabcbce9a51394fa901"
  terms: Apache-2.0
bio-mqm/en2zh/Haozhiweizi_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2zh/Haozhiweizi_run1.json
  sha256: "5bc3a59dd865244300958f155ccc49a6fd738d634f0571d0838f3542b37ba2aa"
  terms: Apache-2.0
bio-mqm/en2zh/HuaweiTSC_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2zh/HuaweiTSC_run1.json
  sha256: "b416769eee9ee25b84150e1a51f1a323d4b3f4282a77d21a6f25130a796e234c"
  terms: Apache-2.0
bio-mqm/en2zh/Huawei_AGI_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2zh/Huawei_AGI_run1.json
  sha256: "f46f6ebb7e376f9fc9dfcc99f427bb026c0b28ea095776ce3e7045bdc9fe8ada"
  terms: Apache-2.0
bio-mqm/en2zh/Transperfect_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2zh/Transperfect_run1.json
  sha256: "94f862b7939d3b8ed8f11fa1ccfdd65a71efeacc0944d98404237b8f0274b849"
  terms: Apache-2.0
bio-mqm/en2zh/ZengHuiMT_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2zh/ZengHuiMT_run1.json
  sha256: "82fce008d3ae9c3e53e0781c33a7fbd741c6011fa98f656ac7b3d39c368076ae"
  terms: Apache-2.0
bio-mqm/en2zh/mtcarousel.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2zh/mtcarousel.json
  sha256: "1806d0740c7173eaca2e834d63167b11d0252880cabfa672d263b04869c4b17b"
  terms: Apache-2.0
bio-mqm/en2zh/volctrans_nnmt.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2zh/volctrans_nnmt.json
  sha256: "55a39a95c2ab85b24137286064e5372f55f260d1a3bb01052e51dc123b4b4b94"
  terms: Apache-2.0
bio-mqm/en2zh/volctrans_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/en2zh/volctrans_run1.json
  sha256: "e7292a647270d220880f3a3c2a9d9be09aac64f823c69ff688eb6afea81fba64"
  terms: Apache-2.0
bio-mqm/es2en/TMT_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/es2en/TMT_run1.json
  sha256: "f668438e926516e0384b8ef620d4092dc375cad1e6a9a6a597fc04bf7b8e1d0e"
  terms: Apache-2.0
bio-mqm/es2en/Transperfect_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/es2en/Transperfect_run1.json
  sha256: "5e4385d75aba57643664487efeb45071eace4967d213755739a9b2e6e605d587"
  terms: Apache-2.0
bio-mqm/es2en/mtcarousel.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/es2en/mtcarousel.json
  sha256: "16b265453781206fbfccc6e21aa8fd8795a91d407e79b00d7427fdf09a11f454"
  terms: Apache-2.0
bio-mqm/es2en/nrpu-fjwu_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/es2en/nrpu-fjwu_run1.json
  sha256: "30dd5f8475b805182a5198d68c8f134b0f32b304011ef94d254b7aa3836916f2"
  terms: Apache-2.0
bio-mqm/es2en/talp_upc_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/es2en/talp_upc_run1.json
  sha256: "5ff5990ec85ae038aac1f16a1aa650eda6a6921ab053e93ab3ab1b0d6b407e1a"
  terms: Apache-2.0
bio-mqm/fr2en/Huawei_AGI_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/fr2en/Huawei_AGI_run1.json
  sha256: "2b9e011054ca445e78395d54569f48692d05f4359931986813cf1717fc147880"
  terms: Apache-2.0
bio-mqm/fr2en/LISN_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/fr2en/LISN_run1.json
  sha256: "88affb857d5cf6c780f4f4e154ce0ce42e715a621bcd66addfc8aff24505a363"
  terms: Apache-2.0
bio-mqm/fr2en/TMT_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/fr2en/TMT_run1.json
  sha256: "c9eb77efb1551e8db927ba5b6278875c9950f74aa0dfeee68388f994d82b9844"
  terms: Apache-2.0
bio-mqm/fr2en/mtcarousel.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/fr2en/mtcarousel.json
  sha256: "c4911e66d37b47d377d398866187fd916be358e33174091fe56709f3603ba41c"
  terms: Apache-2.0
bio-mqm/fr2en/nrpu-fjwu_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/fr2en/nrpu-fjwu_run1.json
  sha256: "b614e4fe2b7ed4a13d56911d819433eb224c7baf9a1d81dcae9ef813834816f4"
  terms: Apache-2.0
bio-mqm/it2en/mtcarousel.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/it2en/mtcarousel.json
  sha256: "ef3b7e8c6c36f989f7f31d67de94ae69b7d3b37fd414d12c1346789bdb66f869"
  terms: Apache-2.0
bio-mqm/pt2en/MT Learner_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/pt2en/MT%20Learner_run1.json
  sha256: "7480a7bcac10e09aace766992bd44d7521e82f8eda8311d6d3a39a092040f719"
  terms: Apache-2.0
bio-mqm/pt2en/mtcarousel.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/pt2en/mtcarousel.json
  sha256: "bc3a7af0f621575fa0acd69d212389bebeef755f3493e702045719365f89499b"
  terms: Apache-2.0
bio-mqm/ru2en/MT Learner_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/ru2en/MT%20Learner_run1.json
  sha256: "46f36154cab3f328c333e1929b6870c7adb9041bb7787fb662eda763c86ad6de"
  terms: Apache-2.0
bio-mqm/ru2en/NeMo_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/ru2en/NeMo_run1.json
  sha256: "f94b96cc8395ed34ca0e4cdfb02868c0414141b5a787fa96201fc9684c169295"
  terms: Apache-2.0
bio-mqm/ru2en/TMT_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/ru2en/TMT_run1.json
  sha256: "d044ec738584e3781c271b33bc1c797a74cf4874ddae387c71a9fb71c5c2b6a4"
  terms: Apache-2.0
bio-mqm/ru2en/Transperfect_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/ru2en/Transperfect_run1.json
  sha256: "91374c2b492751ce2682efbde3bce53b0eca70a472900ed7ada9005a68912e24"
  terms: Apache-2.0
bio-mqm/ru2en/mtcarousel.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/ru2en/mtcarousel.json
  sha256: "a34cf98ac0c94193b259da9fddbfd10f7d80e709e027e1f394081fd51cc244bf"
  terms: Apache-2.0
bio-mqm/zh2en/ECNU_PAHT_run3.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/zh2en/ECNU_PAHT_run3.json
  sha256: "50d331aeb7b5e5235fd01742960b59c98297924054f927997e0507e7df7ffc6b"
  terms: Apache-2.0
bio-mqm/zh2en/Haozhiweizi_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/zh2en/Haozhiweizi_run1.json
  sha256: "4a010f71bf682e8e293c66bb3eeebb100a139ec9dc49099fdb66236a286787d4"
  terms: Apache-2.0
bio-mqm/zh2en/HuaweiTSC_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/zh2en/HuaweiTSC_run1.json
  sha256: "3bbf749e1a41489ffe00cc87d589856f1c583d650fa16332879941bbbe8671cd"
  terms: Apache-2.0
bio-mqm/zh2en/Huawei_AGI_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/zh2en/Huawei_AGI_run1.json
  sha256: "3e428066793194308b0165f0e7b92eb3dc266dca212b89eade9250a53a2e489e"
  terms: Apache-2.0
bio-mqm/zh2en/Transperfect_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/zh2en/Transperfect_run1.json
  sha256: "fffc2fb0b6b5f63d4c8fa8e0188f630a0801a5f1d2351ff55c2de51d94c87f10"
  terms: Apache-2.0
bio-mqm/zh2en/ZengHuiMT_run1.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/zh2en/ZengHuiMT_run1.json
  sha256: "d6bedd9f30dd097bc85e5b7a96eed1b2ab32526733ca08792b8d44b8136e33c5"
  terms: Apache-2.0
bio-mqm/zh2en/mtcarousel.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/zh2en/mtcarousel.json
  sha256: "e1fe52be0c8a318679971528f8a21dbec96e2cd902e64c08b4028c5d618458c6"
  terms: Apache-2.0
bio-mqm/zh2en/volctrans_base.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/zh2en/volctrans_base.json
  sha256: "87cb7bccac3d083c63d33f004e5aa42473eced7116aa223b8af7da319b23db55"
  terms: Apache-2.0
bio-mqm/zh2en/volctrans_nnmt.json:
  url: https://raw.githubusercontent.com/amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696/data/v2/target/main_phase/round_two/zh2en/volctrans_nnmt.json
  sha256: "8d26c55532b0ee681f853c0c996b671c6d85a513e2a202c54b6961e26addf8b1"
  terms: Apache-2.0
google-mqm/en-de-train-2020.tar.gz:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2022-data/dda0c256b3227a1939f532f101ede9f1b8951f37/train-dev_data/task1_word-level/train/en-de_mqm/en-de-train-2020.tar.gz
  sha256: "7226e1e03a815f912fc80e41227ebc7fcde7190b64276fbac68ac72701dabdfd"
  terms: Apache-2.0 (google/wmt-mqm-human-evaluation)
google-mqm/en-de-train-2021-news.tar.gz:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2022-data/dda0c256b3227a1939f532f101ede9f1b8951f37/train-dev_data/task1_word-level/train/en-de_mqm/en-de-train-2021-news.tar.gz
  sha256: "2687c6852c6fa1e9bc09548a18ce199ad929ae2310501638fd148238bafcef0a"
  terms: Apache-2.0 (google/wmt-mqm-human-evaluation)
google-mqm/en-de-train-2021-ted.tar.gz:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2022-data/dda0c256b3227a1939f532f101ede9f1b8951f37/train-dev_data/task1_word-level/train/en-de_mqm/en-de-train-2021-ted.tar.gz
  sha256: "85535bb6a4d13c192eed50829e3b0b7a8120a465f08c8a42adf5de678d8cfa5e"
  terms: Apache-2.0 (google/wmt-mqm-human-evaluation)
google-mqm/zh-en-train-2020.tar.gz:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2022-data/dda0c256b3227a1939f532f101ede9f1b8951f37/train-dev_data/task1_word-level/train/zh-en_mqm/zh-en-train-2020.tar.gz
  sha256: "acbb5e51c006857a13d4206a38a4b5445f5ab8faba15141dbe48ffc9b8827403"
  terms: Apache-2.0 (google/wmt-mqm-human-evaluation)
google-mqm/zh-en-train-2021-news.tar.gz:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2022-data/dda0c256b3227a1939f532f101ede9f1b8951f37/train-dev_data/task1_word-level/train/zh-en_mqm/zh-en-train-2021-news.tar.gz
  sha256: "f1e789ef339451ce3c6f291f22b824f7c6b178b70b5b09ff5b16bad59081ea9c"
  terms: Apache-2.0 (google/wmt-mqm-human-evaluation)
google-mqm/zh-en-train-2021-ted.tar.gz:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2022-data/dda0c256b3227a1939f532f101ede9f1b8951f37/train-dev_data/task1_word-level/train/zh-en_mqm/zh-en-train-2021-ted.tar.gz
  sha256: "659b7dfa343544ce776e2a218cbc503d0f6cf16fd400052cc6c14fbe280b1d5e"
  terms: Apache-2.0 (google/wmt-mqm-human-evaluation)
paracrawl/sorted.en-bg:
  url: https://raw.githubusercontent.com/paracrawl/human-evaluations/677ccfa70e11e6254e2db232869ae49db188379e/paracrawl-v3-validation-data/sorted.en-bg
  sha256: "3b2bda17fb0a6ba39b8ea0ccee8a51472ddcffa864de4e92a6d3c775e4d9ee81"
  terms: CC BY-SA 4.0
paracrawl/sorted.en-cs:
  url: https://raw.githubusercontent.com/paracrawl/human-evaluations/677ccfa70e11e6254e2db232869ae49db188379e/paracrawl-v3-validation-data/sorted.en-cs
  sha256: "172088aaf61e6690f788604f90809457ecd62307184eec9c38a6da1c8ec944ac"
  terms: CC BY-SA 4.0
paracrawl/sorted.en-de:
  url: https://raw.githubusercontent.com/paracrawl/human-evaluations/677ccfa70e11e6254e2db232869ae49db188379e/paracrawl-v3-validation-data/sorted.en-de
  sha256: "028f30ae1f7337622a2c17b563a31d3cc0a4ca94939c5b69ddffb5051cfcf675"
  terms: CC BY-SA 4.0
tatoeba/tatoeba.ara-eng.ara:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.ara-eng.ara
  sha256: "e67a0ae072b79cd9e8eb09f166c3bc0b23488d39f5720f2ee0a8350ae17b719f"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.ara-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.ara-eng.eng
  sha256: "3c11838c963f598a52dcf2f452b666353538257001db5c59c3a5f54a999b336b"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.bul-eng.bul:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.bul-eng.bul
  sha256: "f9fa90cf3599d8c87f7a6ed22f5d648e3ce6687c705656a8c8ea088d891f79d5"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.bul-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.bul-eng.eng
  sha256: "4b03b3b52ffb7cf4286e0c4453c90910a3021546f160bdf0e4d39d1f45bfbc0b"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.ces-eng.ces:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.ces-eng.ces
  sha256: "0ca1f07a72f547df79288f0c6a1642176009d0b878a75534ed018fe715946f6b"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.ces-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.ces-eng.eng
  sha256: "ac195f54f697faaae84e9ea3e395c5c20c46d5b5bf97f4a9840fdfd2a6b183f0"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.cmn-eng.cmn:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.cmn-eng.cmn
  sha256: "965d033966fcd186c89741ad49ab4b0a0b2bbd33e02666635ff3b2be23c1ac1f"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.cmn-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.cmn-eng.eng
  sha256: "29ba36232488f5806aceccac57c59c5e750ddd08edb40eef417e3ada9ff9a239"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.dan-eng.dan:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.dan-eng.dan
  sha256: "8d8b3c0d8156532ca81a11e5e12c7782e6beb9e29db3f40e46ddcf963dcae650"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.dan-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.dan-eng.eng
  sha256: "5fee23e7bf54881082ce98d1b68b885566f45fa5ecce65f4611ca79412deeae7"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.deu-eng.deu:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.deu-eng.deu
  sha256: "edfa6f75a42554df388f45891735d5e4214158a99def4b73b5908af4a3054551"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.deu-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.deu-eng.eng
  sha256: "eb9cc83a42f2c4b22f310d05311207e41abb56c2a084666cac3ee0f84d2d0b84"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.ell-eng.ell:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.ell-eng.ell
  sha256: "4fb3d3d30bdafd15100dfad5c4680f8f2ed5ca87ed0a6122e2fe2aa21fee65e8"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.ell-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.ell-eng.eng
  sha256: "1f630710e718e2f85a4e757d3c7f3d6e78ded0b25c99653b4c552138318d9ffe"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.fin-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.fin-eng.eng
  sha256: "322e610359f4d24852e673bbe4524d52c26dbf980aca0760e95c66dc21ecd504"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.fin-eng.fin:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.fin-eng.fin
  sha256: "8db3c734f755d578445947f1182f40faf2a9a0eca37561dd248717c088802d60"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.fra-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.fra-eng.eng
  sha256: "5634220f8a26a9a23b84753a9aec0b0832e6bdaa9da3f83e0bd84c928c3f46e3"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.fra-eng.fra:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.fra-eng.fra
  sha256: "644172ff9642fefa9e41c29b7d6f44196518e84350dc44d4992e943c0cca92b6"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.heb-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.heb-eng.eng
  sha256: "73c27ed0f76c1d2da199230f05489749e10bb67ab879c6dfee8ca9807d6bd99c"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.heb-eng.heb:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.heb-eng.heb
  sha256: "4a07ca4b8a6fb7ab499791573a2454730f47acbe209359d7b9372a9f6094a102"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.hin-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.hin-eng.eng
  sha256: "adfce2269a55dbac69b25c0f4f6eb89e0f9383165485925a2e042e61b9480562"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.hin-eng.hin:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.hin-eng.hin
  sha256: "15e4fb0a394be4438319f1d6955d1aea226e2a8c5ad38798b23b76ae43d742ed"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.hun-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.hun-eng.eng
  sha256: "5323266e91ddee67ed1ae00d6bbac0cdf3d37749d1b2da3459bf0d424bc71383"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.hun-eng.hun:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.hun-eng.hun
  sha256: "56bd0682be8c1db6568313650b3310d641cc8d0019d12dd7caf201302350eeac"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.ind-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.ind-eng.eng
  sha256: "62a3f5127b60eb3526b8fa3994a68fa1a1f114f3a395307a8808a3517c05ffc5"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.ind-eng.ind:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.ind-eng.ind
  sha256: "4f03cd70cba071f746eacd3ebf6b60fd5a8377ce18b4cc52edec6721f05f352a"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.ita-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.ita-eng.eng
  sha256: "738bf8f981e42d285f4f08bc09238782d285b02050e6e95287aa4e998bb7b24b"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.ita-eng.ita:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.ita-eng.ita
  sha256: "9b3f369d0ed92273b46dd3b983721636e3d15024ce7125f5103229249c386d26"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.jpn-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.jpn-eng.eng
  sha256: "b42129b34e1bf225ccc25fc00e532a6113af98adbc6605b93021bd8aadeb68b6"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.jpn-eng.jpn:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.jpn-eng.jpn
  sha256: "56040bd6949170a631039d9f8f4c6440db8761b0065c9686feba55c99a320d46"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.kor-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.kor-eng.eng
  sha256: "f900cf3c9b72ed5a400e1804702863ff3df00be58eb060902e02285d0e68fab3"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.kor-eng.kor:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.kor-eng.kor
  sha256: "e550c84184ec35b1a0dab3154284719511a21746e53c40f46eb6ab08179e9188"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.nld-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.nld-eng.eng
  sha256: "3b8836749df573a53235b85ed6771f31bf2de428f520d2d6a1dd94b61b4ef057"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.nld-eng.nld:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.nld-eng.nld
  sha256: "d564d4ce1c621ccaefdbe9f5cb08eacccc7bf2a0b58666303e84ca9c7973bdb7"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.nob-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.nob-eng.eng
  sha256: "deedb3cebc89b59cff711966af077f941555f37782364a36716229ed1c4a7ebe"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.nob-eng.nob:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.nob-eng.nob
  sha256: "0b67d741b2af35897ecd9d7370f8ddb9de115fe18fdd1357321d426eca2bc229"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.pol-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.pol-eng.eng
  sha256: "d21cca6c6c28a9df7e8ecdc923672311ca3395241b58a5749b34854d6c65df8f"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.pol-eng.pol:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.pol-eng.pol
  sha256: "93e1378a66dfc83fcab4cf115f3eaa2635b42648e4746478f83f71cc6291cbfd"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.por-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.por-eng.eng
  sha256: "deb4568cfb7b7cbbc060a7fe97c4639fb4680842f4fcd28df791ffdbb753855a"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.por-eng.por:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.por-eng.por
  sha256: "b0c926a232c9889a87a1a970f9399c5618c2d95baf204321e9da794c0aec16f5"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.ron-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.ron-eng.eng
  sha256: "1064c638220dc9de0868baee327e091ae815214674295b62b13448ef442c448d"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.ron-eng.ron:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.ron-eng.ron
  sha256: "ad5c4a9f4920718203534d1f8271e27021b9af54b2c908dec66851d4dc681fd4"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.rus-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.rus-eng.eng
  sha256: "7b26f52d6085b7c4944d6f5f6f5b6e1932085b42112f1444db515ce59e878fb8"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.rus-eng.rus:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.rus-eng.rus
  sha256: "446ff2cae66053c2277d9735b2c2df6b786cae258385f7ade7bed68d8835c6a0"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.spa-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.spa-eng.eng
  sha256: "89e4470f4572040b1ca94b3edad97dcd8bd2f0141f072e12933b8659dadf917d"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.spa-eng.spa:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.spa-eng.spa
  sha256: "f9628cea40481e8251f0999718bd893cff0f261752f5e526b3bc20284e2ca018"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.swe-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.swe-eng.eng
  sha256: "50fdff247854beaafdd5726ff6bb634278ea791abc4c68ca6072149da14dbf58"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.swe-eng.swe:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.swe-eng.swe
  sha256: "9b2a15609f8c35b054f3b575c4e2a06812fee1c55e3ad96cdd03df85edc9bc9f"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.tha-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.tha-eng.eng
  sha256: "2881c82d2c5fa59cf0a68bc9e012f5e0b0a716f7357cbecf77c247efc2fd7294"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.tha-eng.tha:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.tha-eng.tha
  sha256: "65c7b3c01a56a1ac8971e72e0ea8e74a027718dc84044d8802c0ab36395a3156"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.tur-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.tur-eng.eng
  sha256: "a768df7dd3d1344f872a458b32c3a65e24f8381826ccb16ba6677426176c8121"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.tur-eng.tur:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.tur-eng.tur
  sha256: "1ffa0acc006018b3105abda41a4d4ca42f3c122964a49b71793546367b079a86"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.ukr-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.ukr-eng.eng
  sha256: "f0df48c6911ca71b315a5df5a78438bda23129f375fe50dc7ebf6a0f66bd05e0"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.ukr-eng.ukr:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.ukr-eng.ukr
  sha256: "7d11ce1654600e3a3a2a84ce06aff213e22903d9e75f9f5eec09f85ce85abf2a"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.vie-eng.eng:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.vie-eng.eng
  sha256: "a1f60bd8ae6c42224a4c050d2aa1ff4242d14827d64d7831e96ecf2b2c367f5f"
  terms: CC BY 2.0 FR (Tatoeba)
tatoeba/tatoeba.vie-eng.vie:
  url: https://raw.githubusercontent.com/facebookresearch/LASER/74bc6ae7ffb7cba670fe0f428d0ede9f666fb821/data/tatoeba/v1/tatoeba.vie-eng.vie
  sha256: "6dbb02d778b0bfc8678cd85f87db76de55dd7e409a26fe32ad42d50e0f1fff77"
  terms: CC BY 2.0 FR (Tatoeba)
tico19/all.en-ar.tmx.zip:
  url: https://raw.githubusercontent.com/tico-19/tico-19.github.io/d97615f9cffa28ec7de571e00fbd513e5a1c7fc7/data/TM/all.en-ar.tmx.zip
  sha256: "9f08855934280255d0da67accb921939a64e8c72fdcca9ede0f473bf36a09468"
  terms: CC0
tico19/all.en-bn.tmx.zip:
  url: https://raw.githubusercontent.com/tico-19/tico-19.github.io/d97615f9cffa28ec7de571e00fbd513e5a1c7fc7/data/TM/all.en-bn.tmx.zip
  sha256: "eb6bdd3f2e11705538342492a2fddccc261a1c8223ebb7a753c9796e4d3b2399"
  terms: CC0
tico19/all.en-es-LA.tmx.zip:
  url: https://raw.githubusercontent.com/tico-19/tico-19.github.io/d97615f9cffa28ec7de571e00fbd513e5a1c7fc7/data/TM/all.en-es-LA.tmx.zip
  sha256: "f99ead6835c6e039424c3a425fc5bda56e89d1b901b0aeb461c40455ac5fa185"
  terms: CC0
tico19/all.en-fa.tmx.zip:
  url: https://raw.githubusercontent.com/tico-19/tico-19.github.io/d97615f9cffa28ec7de571e00fbd513e5a1c7fc7/data/TM/all.en-fa.tmx.zip
  sha256: "b67eb41493c78c510f0d1badfce5a3e6f1d33842d8a4d9c433754b79ab82b1be"
  terms: CC0
tico19/all.en-fr.tmx.zip:
  url: https://raw.githubusercontent.com/tico-19/tico-19.github.io/d97615f9cffa28ec7de571e00fbd513e5a1c7fc7/data/TM/all.en-fr.tmx.zip
  sha256: "6163c12be9aca3fd11a2d86f762f61d7f5f0608b22afb60bab6e5415d9c455e2"
  terms: CC0
tico19/all.en-hi.tmx.zip:
  url: https://raw.githubusercontent.com/tico-19/tico-19.github.io/d97615f9cffa28ec7de571e00fbd513e5a1c7fc7/data/TM/all.en-hi.tmx.zip
  sha256: "15f0c198bf872e190fdbb0bb7b009ecc78a7cb6d36f6f6e727e7f6d64d2b8365"
  terms: CC0
tico19/all.en-id.tmx.zip:
  url: https://raw.githubusercontent.com/tico-19/tico-19.github.io/d97615f9cffa28ec7de571e00fbd513e5a1c7fc7/data/TM/all.en-id.tmx.zip
  sha256: "92f5678617da3f69d6f1227aa4a918100f9230f53b19a4105598e9828a176c84"
  terms: CC0
tico19/all.en-pt-BR.tmx.zip:
  url: https://raw.githubusercontent.com/tico-19/tico-19.github.io/d97615f9cffa28ec7de571e00fbd513e5a1c7fc7/data/TM/all.en-pt-BR.tmx.zip
  sha256: "e82ca59c00cd124e033101618acdb3d071c57183e237998b12f5518d6be3df2c"
  terms: CC0
tico19/all.en-ru.tmx.zip:
  url: https://raw.githubusercontent.com/tico-19/tico-19.github.io/d97615f9cffa28ec7de571e00fbd513e5a1c7fc7/data/TM/all.en-ru.tmx.zip
  sha256: "efe7076a35e82bb0987d4e2e768f1729190acc6fd15c4a821362afd10d600994"
  terms: CC0
tico19/all.en-sw.tmx.zip:
  url: https://raw.githubusercontent.com/tico-19/tico-19.github.io/d97615f9cffa28ec7de571e00fbd513e5a1c7fc7/data/TM/all.en-sw.tmx.zip
  sha256: "665d685b739044f805d254494f6da8f93761f71767b5f63582f8b5792c6c8a06"
  terms: CC0
tico19/all.en-ta.tmx.zip:
  url: https://raw.githubusercontent.com/tico-19/tico-19.github.io/d97615f9cffa28ec7de571e00fbd513e5a1c7fc7/data/TM/all.en-ta.tmx.zip
  sha256: "fe11ff63a5cf6f949a8c4a5290aa54e59cc9583ed4cfff24344b7e6a81a3a843"
  terms: CC0
tico19/all.en-zh.tmx.zip:
  url: https://raw.githubusercontent.com/tico-19/tico-19.github.io/d97615f9cffa28ec7de571e00fbd513e5a1c7fc7/data/TM/all.en-zh.tmx.zip
  sha256: "094d85c551124723d3ada75db50272c7301bd045df4805eb38e2060b51bfe80d"
  terms: CC0
ui-strings/allauth/ar.po:
  url: https://raw.githubusercontent.com/pennersr/django-allauth/20f4bded2fd2e12d0d172d1321626a94c17ac97e/allauth/locale/ar/LC_MESSAGES/django.po
  sha256: "942a5f11d760d9e9234ea360a88e953c99c1ab7590d865ba65b88a54d44cd2ad"
  terms: MIT
ui-strings/allauth/cs.po:
  url: https://raw.githubusercontent.com/pennersr/django-allauth/20f4bded2fd2e12d0d172d1321626a94c17ac97e/allauth/locale/cs/LC_MESSAGES/django.po
  sha256: "770513fbbf7bc09c20f83cec094aedb7078162c3f7859b76d1b840af6984beab"
  terms: MIT
ui-strings/allauth/de.po:
  url: https://raw.githubusercontent.com/pennersr/django-allauth/20f4bded2fd2e12d0d172d1321626a94c17ac97e/allauth/locale/de/LC_MESSAGES/django.po
  sha256: "459debd9b966cd752502bbeb0b564988ccbfa4473588179c1387e999731dc00e"
  terms: MIT
ui-strings/allauth/es.po:
  url: https://raw.githubusercontent.com/pennersr/django-allauth/20f4bded2fd2e12d0d172d1321626a94c17ac97e/allauth/locale/es/LC_MESSAGES/django.po
  sha256: "d5610b7ebb772fadbd7710ec1f012638996c84fd8eac1bc0a08431da1e50ae82"
  terms: MIT
ui-strings/allauth/fr.po:
  url: https://raw.githubusercontent.com/pennersr/django-allauth/20f4bded2fd2e12d0d172d1321626a94c17ac97e/allauth/locale/fr/LC_MESSAGES/django.po
  sha256: "4a05d30d59db7a600bc37cbcd654d1bd79fb228f4ae823ffe9b78750a021c7f9"
  terms: MIT
ui-strings/allauth/he.po:
  url: https://raw.githubusercontent.com/pennersr/django-allauth/20f4bded2fd2e12d0d172d1321626a94c17ac97e/allauth/locale/he/LC_MESSAGES/django.po
  sha256: "3570b6cc8d293ec4e688be0646d32fc63a7c2ee7422de93c0852c1657c8b0f9a"
  terms: MIT
ui-strings/allauth/it.po:
  url: https://raw.githubusercontent.com/pennersr/django-allauth/20f4bded2fd2e12d0d172d1321626a94c17ac97e/allauth/locale/it/LC_MESSAGES/django.po
  sha256: "3668c4e3792b34267f44d561e1d268114afbb0c18dc2eb6a36b24ef4cedf9612"
  terms: MIT
ui-strings/allauth/ja.po:
  url: https://raw.githubusercontent.com/pennersr/django-allauth/20f4bded2fd2e12d0d172d1321626a94c17ac97e/allauth/locale/ja/LC_MESSAGES/django.po
  sha256: "b74bb9e13aa0cac4c72988a1a50d1e967ee3558bc3ca6740073a16d4d0a05025"
  terms: MIT
ui-strings/allauth/ko.po:
  url: https://raw.githubusercontent.com/pennersr/django-allauth/20f4bded2fd2e12d0d172d1321626a94c17ac97e/allauth/locale/ko/LC_MESSAGES/django.po
  sha256: "aa5c73ce3f65eb5301d204e7ddb48316117e307e9f1061f68b342aae126830f4"
  terms: MIT
ui-strings/allauth/nl.po:
  url: https://raw.githubusercontent.com/pennersr/django-allauth/20f4bded2fd2e12d0d172d1321626a94c17ac97e/allauth/locale/nl/LC_MESSAGES/django.po
  sha256: "4a6bb3f2f3240bc5a00ca22ef13b6a0866e0675c55acdc76cc68feb0aea70a8f"
  terms: MIT
ui-strings/allauth/pl.po:
  url: https://raw.githubusercontent.com/pennersr/django-allauth/20f4bded2fd2e12d0d172d1321626a94c17ac97e/allauth/locale/pl/LC_MESSAGES/django.po
  sha256: "6b2fcaafd5a630b3c78a2befef40d74e915409953450f2e2f89f5825997b8c7a"
  terms: MIT
ui-strings/allauth/pt_BR.po:
  url: https://raw.githubusercontent.com/pennersr/django-allauth/20f4bded2fd2e12d0d172d1321626a94c17ac97e/allauth/locale/pt_BR/LC_MESSAGES/django.po
  sha256: "0bf973d522b5f7d322e138328f646dfffc7cb53509472e4a8bc6d220818d6ba8"
  terms: MIT
ui-strings/allauth/ru.po:
  url: https://raw.githubusercontent.com/pennersr/django-allauth/20f4bded2fd2e12d0d172d1321626a94c17ac97e/allauth/locale/ru/LC_MESSAGES/django.po
  sha256: "56fcc86bc4c16e0f45d6bcf3c296c6d89325757e9320f6e0194591fff549584e"
  terms: MIT
ui-strings/allauth/th.po:
  url: https://raw.githubusercontent.com/pennersr/django-allauth/20f4bded2fd2e12d0d172d1321626a94c17ac97e/allauth/locale/th/LC_MESSAGES/django.po
  sha256: "c7364c3ca8b8cd3759d16e08ae5294ffa792900c91a3e335c4bde5bea476a8e2"
  terms: MIT
ui-strings/allauth/tr.po:
  url: https://raw.githubusercontent.com/pennersr/django-allauth/20f4bded2fd2e12d0d172d1321626a94c17ac97e/allauth/locale/tr/LC_MESSAGES/django.po
  sha256: "881ecd0c02e411568ab3666fbc96a15251b9258c38df36ac1563b6451792f6f2"
  terms: MIT
ui-strings/allauth/zh_Hans.po:
  url: https://raw.githubusercontent.com/pennersr/django-allauth/20f4bded2fd2e12d0d172d1321626a94c17ac97e/allauth/locale/zh_Hans/LC_MESSAGES/django.po
  sha256: "c3556e7a1422ca102d454433d13c0611a4b877bdb5163d0afb3cb8237482f798"
  terms: MIT
ui-strings/wagtail/ar.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/ar/LC_MESSAGES/django.po
  sha256: "881b448c262a918fd5c718aa3c3f0b942f530d8ccd10c2a34c13c6d114b5d84e"
  terms: BSD-3-Clause
ui-strings/wagtail/cs.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/cs/LC_MESSAGES/django.po
  sha256: "1316364b70f82bf9a6d21617cd7f0c8bf17004543c8f9623be7af32e3029e62a"
  terms: BSD-3-Clause
ui-strings/wagtail/de.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/de/LC_MESSAGES/django.po
  sha256: "29c05f4439df5aa7b193a7b43faebe9917e74d8567c845a82e093697fdf3e736"
  terms: BSD-3-Clause
ui-strings/wagtail/el.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/el/LC_MESSAGES/django.po
  sha256: "6baeaad2d8bfcecb72e16bf60c5b41a4685ce90e75956c0d1dac8ac06ebd45e3"
  terms: BSD-3-Clause
ui-strings/wagtail/es.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/es/LC_MESSAGES/django.po
  sha256: "fa1cda3a9d1f6cfec86cb9bf9340205a9add56fbc1eb316fc459a736751a0e6b"
  terms: BSD-3-Clause
ui-strings/wagtail/fa.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/fa/LC_MESSAGES/django.po
  sha256: "6568c4fb5b795e39eaa1a05eec83dd0bed666957c27332f0b4ecf20ae68588d1"
  terms: BSD-3-Clause
ui-strings/wagtail/fi.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/fi/LC_MESSAGES/django.po
  sha256: "4920407805e1c2d9b7e3d5a1460862201c1dbce64dd298fb8a14947d8cc5338d"
  terms: BSD-3-Clause
ui-strings/wagtail/fr.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/fr/LC_MESSAGES/django.po
  sha256: "e7589d0c0534f6f05fdabc649f41ca3defd4eb36d8ae61895f3aa7cdf70b2f8c"
  terms: BSD-3-Clause
ui-strings/wagtail/he_IL.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/he_IL/LC_MESSAGES/django.po
  sha256: "326bcf739bf4d10b40d39db5f78c7a82875db6131ecc788b2180fb4276bca67d"
  terms: BSD-3-Clause
ui-strings/wagtail/hu.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/hu/LC_MESSAGES/django.po
  sha256: "9651c6decb30cfae95dfd247e4c28aaa831cecd3935012496fd712d6828489cc"
  terms: BSD-3-Clause
ui-strings/wagtail/id_ID.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/id_ID/LC_MESSAGES/django.po
  sha256: "10d61b010aa2be922db59c33a1b01446b93188e8df9b401f89972dda8e325956"
  terms: BSD-3-Clause
ui-strings/wagtail/it.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/it/LC_MESSAGES/django.po
  sha256: "6451efd7549beadaf6ae286bfd68f2b7d0a85a0e421a868a79a4ac48ea5f9bb0"
  terms: BSD-3-Clause
ui-strings/wagtail/ja.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/ja/LC_MESSAGES/django.po
  sha256: "fde8e82774b88eaf688500107536280366a74356eff9816855b7d3fc4d3a99ab"
  terms: BSD-3-Clause
ui-strings/wagtail/ko.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/ko/LC_MESSAGES/django.po
  sha256: "fe66f65ab03955101c366874f37859c011c066df95771c698a60f42403976b43"
  terms: BSD-3-Clause
ui-strings/wagtail/nb.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/nb/LC_MESSAGES/django.po
  sha256: "c64eb9bb8281c354a006aba057f9ffc9ef0dc58adab7cac2b5db9deda7ebd878"
  terms: BSD-3-Clause
ui-strings/wagtail/nl.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/nl/LC_MESSAGES/django.po
  sha256: "a7540273a28c98c258ba0b05f0c729a4ea1cd0547ac9a0b1dd910eae6935fbdd"
  terms: BSD-3-Clause
ui-strings/wagtail/pl.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/pl/LC_MESSAGES/django.po
  sha256: "72b9010c51e1d9fae8d64ddc5d950860759997e0d0f52413377ab8c506b535f2"
  terms: BSD-3-Clause
ui-strings/wagtail/pt_BR.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/pt_BR/LC_MESSAGES/django.po
  sha256: "c1a319dcf93b5c6db5971521a63acbdd8b61a254cb546bb7be92472cf63be804"
  terms: BSD-3-Clause
ui-strings/wagtail/ro.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/ro/LC_MESSAGES/django.po
  sha256: "568bda38f81cd3927c9f673eb4af8b2c50e046919b39c63067f2fe69a029a506"
  terms: BSD-3-Clause
ui-strings/wagtail/ru.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/ru/LC_MESSAGES/django.po
  sha256: "b0b9833e3fad4f7b209ac2e7322b7cefe3178713db44936bd2613e2d0d6c7fd8"
  terms: BSD-3-Clause
ui-strings/wagtail/sv.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/sv/LC_MESSAGES/django.po
  sha256: "7440a072026db233d73a3528b0f7dc013056cd6551843a5689c471855ccf0865"
  terms: BSD-3-Clause
ui-strings/wagtail/th.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/th/LC_MESSAGES/django.po
  sha256: "163abd508269cbd63424cb3b1fcb1a70c6e62da4d416ce87c5d838c5e2acb77a"
  terms: BSD-3-Clause
ui-strings/wagtail/tr.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/tr/LC_MESSAGES/django.po
  sha256: "c57fe9680375f4fc1dba8f1c9b53259491cf51a2906819961a4ac95df0d75e58"
  terms: BSD-3-Clause
ui-strings/wagtail/uk.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/uk/LC_MESSAGES/django.po
  sha256: "86861b37aee3e1a36b5b59ff6b8e46340f8e4c4d91c6a020b7c9cc7990f787a8"
  terms: BSD-3-Clause
ui-strings/wagtail/zh_Hans.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/zh_Hans/LC_MESSAGES/django.po
  sha256: "be120eef7b069adac0d8b7d4209f68c36a5e6b753b45b4ec5df4627da2fd0fe3"
  terms: BSD-3-Clause
ui-strings/wagtail/zh_Hant.po:
  url: https://raw.githubusercontent.com/wagtail/wagtail/c2ae43b9265d085c95142cd1a1f8563ad2eb4de9/wagtail/admin/locale/zh_Hant/LC_MESSAGES/django.po
  sha256: "5293d762bf697c25581707d3e5d7ee5e761e677e14ec0fc5ee748bb673d5dbba"
  terms: BSD-3-Clause
wmt22-qe/en-de/dev.csv:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2022-data/dda0c256b3227a1939f532f101ede9f1b8951f37/train-dev_data/task1_mqm/dev/en-de/en-de-mqm.2022_dev.csv
  sha256: "84840360007a8fd415ef9739c617b843ba0fb368b270cbb3564fd70c7fc18bc5"
  terms: no licence stated; evaluation only
wmt22-qe/en-de/dev.spans.tsv:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2023-data/74efc0840000563004b248fb615d0252d7602576/task_2/dev/2022_en-de_dev_processed.tsv
  sha256: "9e2d5275794909ec0d01cc390afd0ae0708bfd36fd20187a79c7b6e54ec2bb66"
  terms: no licence stated; evaluation only
wmt22-qe/en-de/test.mqm_z_score:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2022-data/dda0c256b3227a1939f532f101ede9f1b8951f37/test_data-gold_labels/task1_mqm/en-de/test.2022.en-de.mqm_z_score
  sha256: "2ec51bd541f6ebe55442f439906210292ae314e79b4933234cf791237afc62de"
  terms: no licence stated; evaluation only
wmt22-qe/en-de/test.mt:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2022-data/dda0c256b3227a1939f532f101ede9f1b8951f37/test_data-gold_labels/task1_mqm/en-de/test.2022.mt
  sha256: "7f1fcb0af0b5c338c50957516081347c1541a45769fa32818ebd725a4f041eba"
  terms: no licence stated; evaluation only
wmt22-qe/en-de/test.spans.tsv:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2023-data/74efc0840000563004b248fb615d0252d7602576/task_2/dev/2022_en-de_test_processed.tsv
  sha256: "54a06b21336ad38c370b5412d67954443064ca3a59a75b207d6956eef640ab3e"
  terms: no licence stated; evaluation only
wmt22-qe/en-de/test.src:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2022-data/dda0c256b3227a1939f532f101ede9f1b8951f37/test_data-gold_labels/task1_mqm/en-de/test.2022.src
  sha256: "a732f8c1d48cc4b433338125e45532b2fedfc5e65171b57fff9b859072e359da"
  terms: no licence stated; evaluation only
wmt22-qe/en-ru/dev.csv:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2022-data/dda0c256b3227a1939f532f101ede9f1b8951f37/train-dev_data/task1_mqm/dev/en-ru/en-ru-mqm.2022_dev.csv
  sha256: "056cf67ab6b9ea0d8b6b5c9711bc1de4d9d5007f2c32a6b221280d9cb061f832"
  terms: no licence stated; evaluation only
wmt22-qe/en-ru/dev.spans.tsv:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2023-data/74efc0840000563004b248fb615d0252d7602576/task_2/dev/2022_en-ru_dev_processed.tsv
  sha256: "898b931ca91f4a5d895e2bf6a4782dbdb62dc5893b42335b7ef186272d596a1a"
  terms: no licence stated; evaluation only
wmt22-qe/en-ru/test.mqm_z_score:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2022-data/dda0c256b3227a1939f532f101ede9f1b8951f37/test_data-gold_labels/task1_mqm/en-ru/test.2022.en-ru.mqm_z_score
  sha256: "27ff91d5c72e140e9ae250aaad74c2e230250207e6a8e879cbad56dd3aeac77a"
  terms: no licence stated; evaluation only
wmt22-qe/en-ru/test.mt:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2022-data/dda0c256b3227a1939f532f101ede9f1b8951f37/test_data-gold_labels/task1_mqm/en-ru/test.2022.mt
  sha256: "5fdcf64882ac156d5111398be5eb0852bc24365ddc8847ddc67714f53b98af89"
  terms: no licence stated; evaluation only
wmt22-qe/en-ru/test.spans.tsv:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2023-data/74efc0840000563004b248fb615d0252d7602576/task_2/dev/2022_en-ru_test_processed.tsv
  sha256: "bb64412d7e671e073eb29867d8aceced39acd6ea4970d2084055ea26618830f3"
  terms: no licence stated; evaluation only
wmt22-qe/en-ru/test.src:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2022-data/dda0c256b3227a1939f532f101ede9f1b8951f37/test_data-gold_labels/task1_mqm/en-ru/test.2022.src
  sha256: "f5e0b0b937987e2d1e3c9d9a5a1bd0ae28a96cb7aa4ec4995ec98326c5eeef63"
  terms: no licence stated; evaluation only
wmt22-qe/zh-en/dev.csv:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2022-data/dda0c256b3227a1939f532f101ede9f1b8951f37/train-dev_data/task1_mqm/dev/zh-en/zh-en-mqm.2022_dev.csv
  sha256: "4a7a4efb90363886c5b1f43b30d34b9219ae65040321ee5a781f90c8d2c5119b"
  terms: no licence stated; evaluation only
wmt22-qe/zh-en/test.mqm_z_score:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2022-data/dda0c256b3227a1939f532f101ede9f1b8951f37/test_data-gold_labels/task1_mqm/zh-en/test.2022.zh-en.mqm_z_score
  sha256: "68c362d77dec30d2898c5c12ecd67aeab5fb5714403bdc50529bf14a480ae9f3"
  terms: no licence stated; evaluation only
wmt22-qe/zh-en/test.mt:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2022-data/dda0c256b3227a1939f532f101ede9f1b8951f37/test_data-gold_labels/task1_mqm/zh-en/test.2022.mt
  sha256: "5ea73ab164e625d9b0f12d2d60a9e162f0d54703c1bceb5e532dea265ce415fc"
  terms: no licence stated; evaluation only
wmt22-qe/zh-en/test.spans.tsv:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2023-data/74efc0840000563004b248fb615d0252d7602576/task_2/dev/2022_zh-en_test_processed.tsv
  sha256: "226609e6b93c30351724613177ed9ca10329f1ce93eeab6c0c0a6dd6af2d732a"
  terms: no licence stated; evaluation only
wmt22-qe/zh-en/test.src:
  url: https://raw.githubusercontent.com/WMT-QE-Task/wmt-qe-2022-data/dda0c256b3227a1939f532f101ede9f1b8951f37/test_data-gold_labels/task1_mqm/zh-en/test.2022.src
  sha256: "372baf637fa323c3bf7939bc36af27de7699ef52e614b8916ab802be7cea1cd3"
  terms: no licence stated; evaluation only
wmt23-mqm/human-scores/en-de.mqm.merged.seg.rating:
  url: https://raw.githubusercontent.com/wmt-conference/ErrorSpanAnnotation/e7f88b51a5d36dd5a9c9c1d80556f69637716cd4/data/mt-metrics-eval-v2/wmt23/human-scores/en-de.mqm.merged.seg.rating
  sha256: "f56c158312d8cef91ec5a3dc0414ec98c0a83522fb05fdf8c19872948d6cfaa7"
  terms: in a GPL-3.0 repository; evaluation only
wmt23-mqm/human-scores/en-de.mqm.seg.score:
  url: https://raw.githubusercontent.com/wmt-conference/ErrorSpanAnnotation/e7f88b51a5d36dd5a9c9c1d80556f69637716cd4/data/mt-metrics-eval-v2/wmt23/human-scores/en-de.mqm.seg.score
  sha256: "6f6e617ac577dd1d90ca0968bf16ec15e972b3d93c4aad26188e49bc45d270cd"
  terms: in a GPL-3.0 repository; evaluation only
wmt23-mqm/metric-scores/en-de/CometKiwi-XXL-src.seg.score:
  url: https://raw.githubusercontent.com/wmt-conference/ErrorSpanAnnotation/e7f88b51a5d36dd5a9c9c1d80556f69637716cd4/data/mt-metrics-eval-v2/wmt23/metric-scores/en-de/CometKiwi-XXL-src.seg.score
  sha256: "3a7ef7be2735b87315956e67d946cde840858d342ef58ab4abde70e338c843dc"
  terms: in a GPL-3.0 repository; evaluation only
wmt23-mqm/metric-scores/en-de/CometKiwi-src.seg.score:
  url: https://raw.githubusercontent.com/wmt-conference/ErrorSpanAnnotation/e7f88b51a5d36dd5a9c9c1d80556f69637716cd4/data/mt-metrics-eval-v2/wmt23/metric-scores/en-de/CometKiwi-src.seg.score
  sha256: "6c8759be697d3055bdabed080bea46b2a416bf69c7983f609573c2458edba6df"
  terms: in a GPL-3.0 repository; evaluation only
wmt23-mqm/metric-scores/en-de/GEMBA-MQM-src.seg.score:
  url: https://raw.githubusercontent.com/wmt-conference/ErrorSpanAnnotation/e7f88b51a5d36dd5a9c9c1d80556f69637716cd4/data/mt-metrics-eval-v2/wmt23/metric-scores/en-de/GEMBA-MQM-src.seg.score
  sha256: "490ab8f3e0552f631fcfbc54484621d18dc26d1b203a551a678be89954bf535b"
  terms: in a GPL-3.0 repository; evaluation only
wmt23-mqm/metric-scores/en-de/MetricX-23-QE-src.seg.score:
  url: https://raw.githubusercontent.com/wmt-conference/ErrorSpanAnnotation/e7f88b51a5d36dd5a9c9c1d80556f69637716cd4/data/mt-metrics-eval-v2/wmt23/metric-scores/en-de/MetricX-23-QE-src.seg.score
  sha256: "29d44513af78d3063a1a036591a873bbb222110d8a72da404cc81c74a6a67c0f"
  terms: in a GPL-3.0 repository; evaluation only
wmt23-mqm/metric-scores/en-de/XCOMET-QE-Ensemble-src.seg.score:
  url: https://raw.githubusercontent.com/wmt-conference/ErrorSpanAnnotation/e7f88b51a5d36dd5a9c9c1d80556f69637716cd4/data/mt-metrics-eval-v2/wmt23/metric-scores/en-de/XCOMET-QE-Ensemble-src.seg.score
  sha256: "10014d497ec12775484350f2480e389342ed405bdd87f906e3185c8f3e26489c"
  terms: in a GPL-3.0 repository; evaluation only
wmt23-mqm/sources/en-de.txt:
  url: https://raw.githubusercontent.com/wmt-conference/ErrorSpanAnnotation/e7f88b51a5d36dd5a9c9c1d80556f69637716cd4/data/mt-metrics-eval-v2/wmt23/sources/en-de.txt
  sha256: "097b5ccf5552f62c052bad7878caeeec2d3db431c02076fbfe1fd057fb272eef"
  terms: in a GPL-3.0 repository; evaluation only
wmt23-mqm/system-outputs/en-de/AIRC.txt:
  url: https://raw.githubusercontent.com/wmt-conference/ErrorSpanAnnotation/e7f88b51a5d36dd5a9c9c1d80556f69637716cd4/data/mt-metrics-eval-v2/wmt23/system-outputs/en-de/AIRC.txt
  sha256: "f3edbb9117e25e94edfcfff9f61070871bacfa3d8feed31026f872cd49abe7af"
  terms: in a GPL-3.0 repository; evaluation only
wmt23-mqm/system-outputs/en-de/GPT4-5shot.txt:
  url: https://raw.githubusercontent.com/wmt-conference/ErrorSpanAnnotation/e7f88b51a5d36dd5a9c9c1d80556f69637716cd4/data/mt-metrics-eval-v2/wmt23/system-outputs/en-de/GPT4-5shot.txt
  sha256: "426a5e294296848671af529801264a5730dc2fc942b43d930ee019a7a816524e"
  terms: in a GPL-3.0 repository; evaluation only
wmt23-mqm/system-outputs/en-de/Lan-BridgeMT.txt:
  url: https://raw.githubusercontent.com/wmt-conference/ErrorSpanAnnotation/e7f88b51a5d36dd5a9c9c1d80556f69637716cd4/data/mt-metrics-eval-v2/wmt23/system-outputs/en-de/Lan-BridgeMT.txt
  sha256: "0420a9c4462f52ae99723d4282ba4c0f360e4da806b6ea12aade6d8c04ec23b8"
  terms: in a GPL-3.0 repository; evaluation only
wmt23-mqm/system-outputs/en-de/NLLB_Greedy.txt:
  url: https://raw.githubusercontent.com/wmt-conference/ErrorSpanAnnotation/e7f88b51a5d36dd5a9c9c1d80556f69637716cd4/data/mt-metrics-eval-v2/wmt23/system-outputs/en-de/NLLB_Greedy.txt
  sha256: "c57f9452f5b7e081fd5d235cad470c4d27360d392da4ce2fdce18d70deba986a"
  terms: in a GPL-3.0 repository; evaluation only
wmt23-mqm/system-outputs/en-de/NLLB_MBR_BLEU.txt:
  url: https://raw.githubusercontent.com/wmt-conference/ErrorSpanAnnotation/e7f88b51a5d36dd5a9c9c1d80556f69637716cd4/data/mt-metrics-eval-v2/wmt23/system-outputs/en-de/NLLB_MBR_BLEU.txt
  sha256: "c21f961f6f08c2117e345cb16c571ecc4d5aa9e7c2f314f8cffdd9f05dbdf0a1"
  terms: in a GPL-3.0 repository; evaluation only
wmt23-mqm/system-outputs/en-de/ONLINE-A.txt:
  url: https://raw.githubusercontent.com/wmt-conference/ErrorSpanAnnotation/e7f88b51a5d36dd5a9c9c1d80556f69637716cd4/data/mt-metrics-eval-v2/wmt23/system-outputs/en-de/ONLINE-A.txt
  sha256: "0ccda29c7e09e092ecfcd205f499f894e009d4952060d1abc1d2e01cd1cb69c5"
  terms: in a GPL-3.0 repository; evaluation only
wmt23-mqm/system-outputs/en-de/ONLINE-B.txt:
  url: https://raw.githubusercontent.com/wmt-conference/ErrorSpanAnnotation/e7f88b51a5d36dd5a9c9c1d80556f69637716cd4/data/mt-metrics-eval-v2/wmt23/system-outputs/en-de/ONLINE-B.txt
  sha256: "6b1e0a36a54f22c5ea97b1fcf86e6a5cb0a61789483858ca01c78e8d4fcd5164"
  terms: in a GPL-3.0 repository; evaluation only
wmt23-mqm/system-outputs/en-de/ONLINE-G.txt:
  url: https://raw.githubusercontent.com/wmt-conference/ErrorSpanAnnotation/e7f88b51a5d36dd5a9c9c1d80556f69637716cd4/data/mt-metrics-eval-v2/wmt23/system-outputs/en-de/ONLINE-G.txt
  sha256: "34f82b2954aa613dc5c70826cf835569bf6361af103a71381c5447256c1996c9"
  terms: in a GPL-3.0 repository; evaluation only
wmt23-mqm/system-outputs/en-de/ONLINE-M.txt:
  url: https://raw.githubusercontent.com/wmt-conference/ErrorSpanAnnotation/e7f88b51a5d36dd5a9c9c1d80556f69637716cd4/data/mt-metrics-eval-v2/wmt23/system-outputs/en-de/ONLINE-M.txt
  sha256: "0c9982a6c921d2662d6b7d9a2b9d7b9af3035366a977ffd64b395f64c282f1c4"
  terms: in a GPL-3.0 repository; evaluation only
wmt23-mqm/system-outputs/en-de/ONLINE-W.txt:
  url: https://raw.githubusercontent.com/wmt-conference/ErrorSpanAnnotation/e7f88b51a5d36dd5a9c9c1d80556f69637716cd4/data/mt-metrics-eval-v2/wmt23/system-outputs/en-de/ONLINE-W.txt
  sha256: "1c47c7cf1528f6a0a144413350fc20988dac3de7e3f50ae016ea9ba16705c966"
  terms: in a GPL-3.0 repository; evaluation only
wmt23-mqm/system-outputs/en-de/ONLINE-Y.txt:
  url: https://raw.githubusercontent.com/wmt-conference/ErrorSpanAnnotation/e7f88b51a5d36dd5a9c9c1d80556f69637716cd4/data/mt-metrics-eval-v2/wmt23/system-outputs/en-de/ONLINE-Y.txt
  sha256: "1017ad82da4bdc6409050ec3225fb3a9d2567f016d7aa164abfc80119c5b5d4f"
  terms: in a GPL-3.0 repository; evaluation only
wmt23-mqm/system-outputs/en-de/ZengHuiMT.txt:
  url: https://raw.githubusercontent.com/wmt-conference/ErrorSpanAnnotation/e7f88b51a5d36dd5a9c9c1d80556f69637716cd4/data/mt-metrics-eval-v2/wmt23/system-outputs/en-de/ZengHuiMT.txt
  sha256: "0ac378c36ecb9e50bb0659b6694ef104dd0e43e0a94680af2a8efe11725ce41b"
  terms: in a GPL-3.0 repository; evaluation only
wmt24-esa/humeval/annotator_mapping.json:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/humeval/annotator_mapping.json
  sha256: "b50023a6588ebca75da1a591278285e8a5cc27206f7741bf2f457e2ae1db2778"
  terms: no licence stated; evaluation only
wmt24-esa/humeval/esa_generalMT2024_wave2.csv:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/humeval/esa_generalMT2024_wave2.csv
  sha256: "195b00fc3c7233fa4fa674b9d888ca4cc6fb02b2138a571cd7b75951aabaf9f2"
  terms: no licence stated; evaluation only
wmt24-esa/humeval/esa_generalMT2024_wave3.csv:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/humeval/esa_generalMT2024_wave3.csv
  sha256: "70c8ff2df883ddf32dea7b6cef931912879f53d08dfeebfb7ffb7a1f0d1d0482"
  terms: no licence stated; evaluation only
wmt24-esa/references/en-cs.refA.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/references/en-cs.refA.txt
  sha256: "c7b64b0282f5f89ec67bf9e51a13dc923103dbf21bd0cb1e893e00c6c2edf6c2"
  terms: no licence stated; evaluation only
wmt24-esa/references/en-hi.refA.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/references/en-hi.refA.txt
  sha256: "f3f9cbbc5bb481959ad78b2023f677666829946bc2a0e5fc607e6426a28df40b"
  terms: no licence stated; evaluation only
wmt24-esa/references/en-ja.refA.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/references/en-ja.refA.txt
  sha256: "bbc8fb45988d4afd4477624021197db0750bfefb0b590ff8719de1f0d5ee1d54"
  terms: no licence stated; evaluation only
wmt24-esa/references/en-zh.refA.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/references/en-zh.refA.txt
  sha256: "7dffc63524b6e3cf1d6c0a726c0834021031df1f672b11b38080995771296888"
  terms: no licence stated; evaluation only
wmt24-esa/sources/en-cs.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/sources/en-cs.txt
  sha256: "37d25467e7aa8386c190a5b16f7224a9a430bfb8132ad7bb705e136d0d507142"
  terms: no licence stated; evaluation only
wmt24-esa/sources/en-hi.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/sources/en-hi.txt
  sha256: "37d25467e7aa8386c190a5b16f7224a9a430bfb8132ad7bb705e136d0d507142"
  terms: no licence stated; evaluation only
wmt24-esa/sources/en-ja.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/sources/en-ja.txt
  sha256: "37d25467e7aa8386c190a5b16f7224a9a430bfb8132ad7bb705e136d0d507142"
  terms: no licence stated; evaluation only
wmt24-esa/sources/en-zh.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/sources/en-zh.txt
  sha256: "37d25467e7aa8386c190a5b16f7224a9a430bfb8132ad7bb705e136d0d507142"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-cs/Aya23.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-cs/Aya23.txt
  sha256: "ac5356f24bd5997215ece9e77e09326cf52fcbfee4f597c78658ca61bf486dfb"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-cs/CUNI-DocTransformer.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-cs/CUNI-DocTransformer.txt
  sha256: "653174a732c255178776ca05e971ecd3b23cdcd3d2eaadc628ee6931f5b0074f"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-cs/CUNI-GA.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-cs/CUNI-GA.txt
  sha256: "1153e08462217ebcaa8726373407553cee0eeb6745ec2c1e722f7fafe6aac77f"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-cs/CUNI-MH.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-cs/CUNI-MH.txt
  sha256: "2f3673f797750d3e14531b3fa8cad328766596f86d8f376337074b81a5c53de4"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-cs/Claude-3.5.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-cs/Claude-3.5.txt
  sha256: "15af7c98fbcd8a9a53ea010a01229a9465904ae7e06620568c5ff5a860a9022c"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-cs/CommandR-plus.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-cs/CommandR-plus.txt
  sha256: "3465798546edada18d1bbe385152a14374c153de2709bf7a09acfa1598dcce86"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-cs/GPT-4.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-cs/GPT-4.txt
  sha256: "5d7ae432523914c61506c2c7a85d03fb40418626c4df47db62e8e1ca622227b6"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-cs/Gemini-1.5-Pro.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-cs/Gemini-1.5-Pro.txt
  sha256: "c0eee29fdc6f974367bc1ecedee830f88407535ffc6c6504b25a0bb459be1c8a"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-cs/IKUN-C.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-cs/IKUN-C.txt
  sha256: "2cc293d2fbef5279023b11e78b89e48d15b2ecb75cdfc6a1c41d2ad7286a5952"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-cs/IKUN.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-cs/IKUN.txt
  sha256: "0ea918c8e9374bce4d4a5bc8294b962e94399e1c4ca07dd69e5c0cfaba8be2a3"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-cs/IOL-Research.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-cs/IOL-Research.txt
  sha256: "0ad18cd3464ea5b62fba9cfa5fc4cf1d8ac4d401326b61c57907f048acfb7b3d"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-cs/Llama3-70B.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-cs/Llama3-70B.txt
  sha256: "45f88280c2c70e1a1c7407aef6efbf561739017233f03862552fcd1c15b79657"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-cs/ONLINE-W.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-cs/ONLINE-W.txt
  sha256: "a94ed6566a1bd0aee2bfab3da72a6f7a15cee3b6878d9267aca7d03cd0a83b2b"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-cs/SCIR-MT.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-cs/SCIR-MT.txt
  sha256: "d3dfcf026438b513dd1fe616bb8d8ab51d51a4edfd816d7ea37fdc86ef2cef62"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-cs/Unbabel-Tower70B.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-cs/Unbabel-Tower70B.txt
  sha256: "16156413911b1aed74ea8434f7911caf8970d83239de83bcf7ae3f977efb9e84"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-hi/Aya23.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-hi/Aya23.txt
  sha256: "a0046eadabc55be365e97f2ee7bbf6f4a619333e92b8eed090d7b77383d643a5"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-hi/Claude-3.5.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-hi/Claude-3.5.txt
  sha256: "4b80f4c96bed045764bb1963e3b50e50c1460f19ccc9486c03fd8e19fd655dab"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-hi/GPT-4.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-hi/GPT-4.txt
  sha256: "5621463d6f016d79cda3a67755295abd0dc66eb02a6d274c1d3ba63bfe4f68a2"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-hi/Gemini-1.5-Pro.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-hi/Gemini-1.5-Pro.txt
  sha256: "aa6d4cca3aee84f64b47c0e6730a72706d3da6d25147e1cb7d5aa4c0c159d307"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-hi/IKUN-C.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-hi/IKUN-C.txt
  sha256: "246e0064ef525de720e18d852be804a8012b74aa9f9fb4c9339de3b5093da8af"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-hi/IOL-Research.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-hi/IOL-Research.txt
  sha256: "a5a3b1a76a5def65ff680ce053819dbf8501fac965141033c1e88e35f1b9bc4f"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-hi/Llama3-70B.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-hi/Llama3-70B.txt
  sha256: "6310af3632c5196a214a69ffdd10e4a85bb396d7bbba559b1ebdfee1dba972f8"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-hi/ONLINE-B.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-hi/ONLINE-B.txt
  sha256: "4edb0aba610fd2cf58d3630b34d6c7513cf8f12af68fe982417da3e71b062e56"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-hi/TranssionMT.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-hi/TranssionMT.txt
  sha256: "8849939a3affcdee7f638f3fbdca5d192d1e71c0c0e413d2650a36f9c9cf31d9"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-hi/Unbabel-Tower70B.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-hi/Unbabel-Tower70B.txt
  sha256: "de10edec285b33235a9425ecb4f9184a12765c6214124918bebbd59f24e4a8c5"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-ja/Aya23.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-ja/Aya23.txt
  sha256: "fd93026bb02354a37f0793ca3029dea5c41a2c368fc1f42b14de8d8435858f87"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-ja/Claude-3.5.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-ja/Claude-3.5.txt
  sha256: "7e76e7935f23dda1528ffe018fb823cf5e9105df13e551e847f01897e8d0c760"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-ja/CommandR-plus.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-ja/CommandR-plus.txt
  sha256: "85e2aa947d92c110800db1c13094a2aa5ce057a7aa15118fa89578cc2d529efc"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-ja/GPT-4.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-ja/GPT-4.txt
  sha256: "94fbb25ed47d12f41fab24d369fd808a5d429521902454d51b2312afc0817a1e"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-ja/Gemini-1.5-Pro.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-ja/Gemini-1.5-Pro.txt
  sha256: "890b301b2f9b3f891d7cd64744ada11471cd3b6ff1f2b2aa144675c112ec6833"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-ja/IKUN-C.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-ja/IKUN-C.txt
  sha256: "d866d1c7c3d93573bf09282fe61a68b4a9ad6ed8ce785972e487f3c995be99c0"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-ja/IOL-Research.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-ja/IOL-Research.txt
  sha256: "ec8fdb198c096fa6a9a06f866cc33f1e0e70f163863c1b64b2cfe63b6db5e132"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-ja/Llama3-70B.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-ja/Llama3-70B.txt
  sha256: "da22617fa8b050b5a8f3a8b902219ef06677f66a7d14814b5a3d4b302b2525e6"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-ja/NTTSU.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-ja/NTTSU.txt
  sha256: "4d6a826946e2d85c7aec9a265ba218c3ad41b5f794d7cd8c88912c997f21d9b4"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-ja/ONLINE-B.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-ja/ONLINE-B.txt
  sha256: "f601c5fc3e1aabff6e55832bebc38ab5ca9b0341213e313f1f50e87bfcb1b295"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-ja/Team-J.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-ja/Team-J.txt
  sha256: "fa0ca39d0bf43d4fe187a0f6de77bd6f28efe8518cfe676f22c770c3c1d74beb"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-ja/Unbabel-Tower70B.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-ja/Unbabel-Tower70B.txt
  sha256: "0cc0b92d004d8944ce3001a2576058a6085d0db668404abe61ede178243e0fa3"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-zh/Aya23.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-zh/Aya23.txt
  sha256: "f6a80c956f2c73c64235ef4c43a602e9ea693b6270213d07fae36d5f99c2b4c8"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-zh/Claude-3.5.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-zh/Claude-3.5.txt
  sha256: "a8c0c90d1aa368631c8bed669b7506e18eccb495c514a2f8a5fdcdd0c42cbe18"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-zh/CommandR-plus.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-zh/CommandR-plus.txt
  sha256: "591a52d04855dcd9dfbbe92b5f3a11dd2cb280e327a1ccf5bb6659ee6cc36d5b"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-zh/GPT-4.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-zh/GPT-4.txt
  sha256: "232296cf9b3ff2457d80c495b0164d8f531768c27dca459b92188c627a779e6f"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-zh/Gemini-1.5-Pro.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-zh/Gemini-1.5-Pro.txt
  sha256: "79b95e83122fa504cf582c3766d665cb11094e549f78085a40b7f649dd34379e"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-zh/HW-TSC.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-zh/HW-TSC.txt
  sha256: "0e48701880c6c43126d87a17c99707f43614e5266108dbc783d2bff07ea061ae"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-zh/IKUN-C.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-zh/IKUN-C.txt
  sha256: "38a7f05adef7e6994c4a2963a80ec83bec11170a8aeb977ff75271969c747e17"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-zh/IKUN.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-zh/IKUN.txt
  sha256: "dd69561fb4637a8d89619368ff5e229cb1af1f30ab35985580a422122a3fa924"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-zh/IOL-Research.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-zh/IOL-Research.txt
  sha256: "4750067e2be2932dfdfeca81a94230310731ec0ee91483439697552d5dc22721"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-zh/Llama3-70B.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-zh/Llama3-70B.txt
  sha256: "eb8088a3b948ee281580462fd7a056a1d549e2e7326835696a3db56461d9685c"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-zh/ONLINE-B.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-zh/ONLINE-B.txt
  sha256: "afc5dcbdbade093de0b9a6c6cc88c66c616f0ab957675a06bd0759ec402a75df"
  terms: no licence stated; evaluation only
wmt24-esa/system-outputs/en-zh/Unbabel-Tower70B.txt:
  url: https://raw.githubusercontent.com/wmt-conference/wmt24-news-systems/bfa937ee53586aa173d68657b89b8642693f7b66/txt/system-outputs/en-zh/Unbabel-Tower70B.txt
  sha256: "66dbf3ee9956f35e2f8e41f1dfaf34a438a95ca78f91f7571e7c98069e573950"
  terms: no licence stated; evaluation only
